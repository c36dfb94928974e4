library_sources += files(
  'lanes.c',
  'links.c',
  'placements.c',
  'plan.c',
  'queries.c',
  'section.c',
  'stage.c',
  'tiles.c',
  'unit.c',
)
kernel_sources += files(
  'kernel/cluster.c',
  'kernel/masks.c',
  'kernel/sift.c',
  'kernel/slice.c',
  'kernel/table.c',
  'kernel/tally.c',
  'kernel/weigh.c',
)
