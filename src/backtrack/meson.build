library_sources += files(
  'cursor.c',
  'engine.c',
  'ordered.c',
  'rows.c',
  'scout.c',
  'small.c',
  'split.c',
  'symmetry.c',
  'turns.c',
)
kernel_sources += files('replay.c', 'search.c')
