# These suites get their own copy of the engine, whose assertions are on in every kind of build.
asserting_engine = static_library(
  'checkerboard-asserting',
  checkerboard_sources,
  c_args: '-UNDEBUG',
  include_directories: includes,
  dependencies: library_deps,
).extract_all_objects(recursive: false)

unit_reference = files('reference/numbering.c', 'reference/unit.c')
executable('recompute-units', 'reference/recompute.c', unit_reference)

# Sanitizers, emulation and unoptimised builds all make stack frames larger.
frames_as_released = (
  get_option('b_sanitize') == 'none' and get_option('simde') == '' and get_option('optimization') == '3'
)
wrap_allocator = '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc,--wrap=free'

foreach name, sources : {
  'checkerboard': files('engine.c', 'run.c'),
  'checkerboard_boards': files('boards.c', 'run.c'),
  'checkerboard_cells': files('cells.c'),
  'checkerboard_limits': files('limits.c', 'run.c'),
  'checkerboard_units': files('units.c', 'run.c') + unit_reference,
}
  program = executable(
    'test-' + name,
    sources,
    objects: asserting_engine,
    c_args: frames_as_released ? ['-DFRAMES_AS_RELEASED'] : [],
    link_args: name == 'checkerboard_limits' ? [wrap_allocator] : [],
    dependencies: [support_dep, criterion],
  )
  only = name == 'checkerboard_units' ? ['--filter', name + '/*'] : []
  test(name, program, args: only, suite: 'checkerboard', priority: 1, timeout: 300)
  if name == 'checkerboard_units'
    test(
      'checkerboard_huge',
      program,
      args: ['--filter', '!(checkerboard_units)/*'],
      env: {'MALLOC_PERTURB_': '0'}, # or gigabytes of tables are filled twice for nothing
      suite: ['checkerboard', 'huge'],
      priority: 2,
      timeout: 300,
    )
  endif
endforeach

command_suites += {'checkerboard_example': files('example.py')}
