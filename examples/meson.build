# A project of its own. It uses the installed library, or else a copy in subprojects/nqueens.
project('nqueens-examples', 'c', 'cpp', default_options: ['cpp_std=c++11'])

nqueens = dependency('nqueens', fallback: 'nqueens')

executable('count', 'count.c', dependencies: nqueens)
executable('list', 'list.cpp', dependencies: nqueens)
