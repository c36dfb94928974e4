library_sources += files(
  'brackets.c',
  'captions.c',
  'grids.c',
  'labels.c',
  'letters.c',
  'lists.c',
  'reader.c',
  'rows.c',
  'rules.c',
  'source.c',
  'symbols.c',
)
