library_sources += files('budget.c', 'dispatcher.c', 'pool.c')
