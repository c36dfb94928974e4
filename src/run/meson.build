library_sources += files(
  'budget.c',
  'checkpoint.c',
  'dispatcher.c',
  'estimate.c',
  'merge.c',
  'pool.c',
  'record.c',
  'sample.c',
  'shard_list.c',
  'store.c',
)
library_deps += dependency('jansson', version: '>= 2.13')
