# For a wheel, this is installed. Otherwise it is left in the build folder, for the linter and
# bench/run, and only if Python's headers are there.
wheel = get_option('wheel')
python = import('python').find_installation(wheel ? '' : 'python3', required: wheel)
python_dep = python.found() ? python.dependency(required: wheel) : dependency('', required: false)
native_sources = files('native/module.c', 'native/request.c', 'native/solutions.c')
if python_dep.found()
  subdir('nqueens')
endif
