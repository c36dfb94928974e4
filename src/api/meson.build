library_sources += files(
  'check.c',
  'count.c',
  'count_small.c',
  'estimate.c',
  'list.c',
  'merge.c',
  'options.c',
  'solution_set.c',
  'solve.c',
)
