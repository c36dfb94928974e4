library_sources += files('pool.c')
