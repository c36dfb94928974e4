command_sources += files('arguments.c', 'count.c', 'main.c', 'report.c', 'signals.c')
