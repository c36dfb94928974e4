command_sources += files('arguments.c', 'count.c', 'main.c', 'report.c', 'signals.c')
command_sources += files('board_input.c')
