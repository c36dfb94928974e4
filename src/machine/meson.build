library_sources += files('linux.c', 'team.c')
