library_sources += files(
  'effort.c',
  'matching.c',
  'prices.c',
  'puzzle.c',
  'squares.c',
  'tight.c',
  'tree.c',
  'walk.c',
)
