project(
  'nqueens',
  'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>= 0.56',
  default_options: ['c_std=c11', 'buildtype=release', 'b_ndebug=if-release', 'warning_level=3'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_POSIX_C_SOURCE=200809L',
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

# A parent project's debug build would make the kernels many times slower, and our default
# for assertions does not apply under a parent.
if meson.is_subproject() and get_option('optimization') in ['0', '3']
  add_project_arguments('-O3', '-DNDEBUG', language: 'c')
endif

includes = include_directories('include', 'src')
hwloc = dependency('hwloc', version: '>= 2.0', include_type: 'system')
library_deps = [
  dependency('threads'),
  hwloc,
  dependency('jansson', version: '>= 2.13'),
  cc.find_library('m', required: false),
]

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

if get_option('wheel')
  subdir('python')
  subdir_done()
endif

command = executable('nqueens', command_sources, dependencies: core_dep, install: true)
install_data('scripts/slurm-count', install_dir: get_option('bindir'), install_mode: 'rwxr-xr-x')

shared = shared_library('nqueens', link_whole: core, version: meson.project_version(), install: true)
alias_target('shared-library', shared) # a name with no version in it, for scripts

# An archive ignores visibility, so our internal names would clash with a user's.
# Linked into one object first, they can be made local.
prelinked = custom_target(
  'prelinked',
  input: core,
  output: 'prelinked.o',
  command: [cc.cmd_array(), '-r', '-nostdlib', '-Wl,--whole-archive', '@INPUT@', '-o', '@OUTPUT@'],
)
public_object = custom_target(
  'public-object',
  input: prelinked,
  output: 'nqueens.o',
  command: [find_program('objcopy'), '--localize-hidden', '@INPUT@', '@OUTPUT@'],
)
static = static_library('nqueens', public_object, dependencies: library_deps, install: true)

install_headers('include/nqueens.h')
import('pkgconfig').generate(
  shared,
  description: 'Counts, lists and solves N-Queens boards, exactly',
  libraries_private: library_deps,
)
nqueens_dep = declare_dependency(
  link_with: get_option('default_library') == 'static' ? static : shared,
  include_directories: 'include',
)
meson.override_dependency('nqueens', nqueens_dep)

# The tests make up machines with several kinds of core, which takes a newer hwloc than the program.
can_test = hwloc.version().version_compare('>= 2.4')
assert(can_test or not get_option('tests').enabled(), 'The tests need hwloc 2.4 or later.')
skip_tests = get_option('tests').auto() and (meson.is_subproject() or not can_test)
criterion = skip_tests ? dependency('', required: false) : dependency('criterion', required: get_option('tests'))
if criterion.found()
  subdir('tests')
endif
if not (skip_tests or get_option('tests').disabled() or meson.is_cross_build())
  subdir('python')
endif
subdir('bench')
subdir('completions')
subdir('man')
