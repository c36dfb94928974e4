library_sources += files(
  'agenda.c',
  'answer.c',
  'budget.c',
  'dispatcher.c',
  'published.c',
  'sample.c',
  'tracking.c',
  'unique.c',
)
