library_sources += files(
  'checkpoint.c',
  'origins.c',
  'record.c',
  'record_file.c',
  'shard_list.c',
  'siblings.c',
)
