project(
  'nqueens',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_POSIX_C_SOURCE=200809L',
  '-DNQUEENS_VERSION="@0@"'.format(meson.project_version()),
  cc.get_supported_arguments(
    '-Wconversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
  ),
  language: 'c',
)

includes = include_directories('include', 'src')
library_deps = [dependency('threads'), cc.find_library('m', required: false)]

subdir('src')

# Everything, internal symbols included, for the command, the tests and the benchmarks.
core = static_library(
  'nqueens-core',
  library_sources,
  objects: kernel_objects,
  include_directories: includes,
  dependencies: library_deps,
  gnu_symbol_visibility: 'hidden',
)
core_dep = declare_dependency(link_with: core, include_directories: includes, dependencies: library_deps)

if command_sources.length() > 0
  command = executable('nqueens', command_sources, dependencies: core_dep, install: true)
endif

criterion = dependency('criterion', required: get_option('tests'))
if criterion.found()
  subdir('tests')
endif
