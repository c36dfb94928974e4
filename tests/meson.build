# The folders here mirror those of src/. Each adds its tests to these lists, as NAME: FILES.
library_suites = {} # Criterion programs
benchmark_suites = {} # the same, with the benchmark's objects, which are no part of the library
command_suites = {} # Python programs, which run the command as users do

subdir('support')

subdir('base')
subdir('machine')
subdir('threads')
subdir('tight')
subdir('backtrack')
subdir('checkerboard')
subdir('catalog')
subdir('reader')
subdir('run')
subdir('api')
subdir('benchmark')
subdir('report')
subdir('cli')
subdir('docs')

foreach name, sources : library_suites + benchmark_suites
  program = executable(
    'test-' + name,
    sources,
    c_args: [
      '-DPROJECT_VERSION="@0@"'.format(meson.project_version()),
      '-DSPECIMENS="@0@"'.format(meson.current_source_dir() / 'specimens'),
    ],
    objects: name in benchmark_suites ? command.extract_objects(benchmark_sources) : [],
    dependencies: [support_dep, criterion],
  )
  test(name, program, timeout: 300)
endforeach

foreach name, script : meson.is_cross_build() ? {} : command_suites
  test(
    name,
    find_program('python3'),
    args: ['-B', script],
    env: command_environment,
    depends: [command, rigged, shared],
    suite: 'command',
    priority: 1, # the long suites start first, so that the cores finish together
    timeout: 600,
  )
endforeach
