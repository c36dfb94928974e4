# One Criterion program for each file, named after what it tests.
suites = [
  'backtrack',
  'board_file',
  'budget',
  'cgroup',
  'checkerboard',
  'checkerboard_cells',
  'count',
  'dispatcher',
  'estimate',
  'list',
  'placement',
  'pool',
  'solve',
  'team',
  'unique',
]

reference = static_library('reference', 'reference.c', include_directories: includes)

foreach name : suites
  test(name, executable('test-' + name, name + '.c', link_with: reference, dependencies: [core_dep, criterion]), timeout: 300)
endforeach

# The benchmark is no part of the library, so its suites borrow the command's objects.
bench_objects = command.extract_objects(bench_sources)
foreach name : ['bench_run', 'bench_scalar', 'bench_sweep']
  program = executable('test-' + name, name + '.c', objects: bench_objects, dependencies: [core_dep, criterion])
  test(name, program, timeout: 300)
endforeach

# The command, run as users run it. Its rigged copy can be given a wrong or an endless unit.
rigged = executable(
  'nqueens-rigged',
  'rigged_engine.c',
  objects: command.extract_all_objects(recursive: false),
  link_args: '-Wl,--wrap=backtrack_engine,--wrap=rescue_after_seconds',
  dependencies: core_dep,
)
if not meson.is_cross_build()
  programs = {'NQUEENS': command.full_path(), 'NQUEENS_RIGGED': rigged.full_path()}
  documents = ['manuals']
  if get_option('b_sanitize') == 'none' # the examples link the library into plain programs
    documents += 'doc_examples'
  endif
  foreach name : ['bench_command', 'count_command', 'list_command', 'long_counts'] + documents
    test(
      name,
      find_program('python3'),
      args: ['-B', files(name + '.py')],
      env: programs,
      depends: [command, rigged, shared],
      timeout: 600,
    )
  endforeach
  test('slurm', find_program('slurm.sh'), args: rigged, timeout: 600)
endif
