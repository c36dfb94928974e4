library_sources = files('error.c', 'number.c', 'version.c')
library_sources += files('count.c', 'options.c', 'planner.c', 'published.c')
library_sources += files('board.c', 'board_file.c', 'list.c', 'solve.c', 'unique.c')
kernel_sources = [] # built once for each instruction set
command_sources = []

subdir('backtrack')
subdir('bench')
subdir('checkerboard')
subdir('machine')
subdir('run')
subdir('cli')
subdir('simd')
