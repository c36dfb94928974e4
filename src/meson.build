library_sources = []
kernel_sources = [] # built once for each instruction set
benchmark_sources = [] # part of the command, and not of the library
command_sources = []

subdir('base')
subdir('machine')
subdir('threads')
subdir('tight')
subdir('backtrack')
subdir('checkerboard')
subdir('catalog')
subdir('reader')
subdir('store')
subdir('run')
subdir('api')
subdir('benchmark')
subdir('report')
subdir('cli')
subdir('simd') # last, since it builds the kernel sources of the others

command_sources += benchmark_sources
