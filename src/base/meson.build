library_sources += files(
  'attack.c',
  'board.c',
  'document.c',
  'error.c',
  'file.c',
  'grid.c',
  'kind.c',
  'names.c',
  'number.c',
  'text.c',
  'version.c',
)
