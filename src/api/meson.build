library_sources += files(
  'count.c',
  'count_small.c',
  'estimate.c',
  'list.c',
  'merge.c',
  'options.c',
  'solve.c',
)
