library_sources += files(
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
