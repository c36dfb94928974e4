test_includes = [includes, include_directories('..')]
support_dep = declare_dependency(
  link_with: static_library('reference', 'reference.c', include_directories: test_includes),
  include_directories: test_includes,
  dependencies: core_dep,
)

# A copy of the command that can be given a wrong or an endless unit, or be refused memory.
rigged_names = ['backtrack_engine', 'rescue_after_seconds', 'turns_count_piece']
rigged_names += ['malloc', 'calloc', 'realloc', 'aligned_alloc', 'strdup', 'open_memstream']
rigged = executable(
  'nqueens-rigged',
  'rigged_engine.c',
  'rigged_memory.c',
  objects: command.extract_all_objects(recursive: false),
  link_args: '-Wl,--wrap=' + ',--wrap='.join(rigged_names),
  dependencies: core_dep,
)

command_environment = {
  'NQUEENS': command.full_path(),
  'NQUEENS_RIGGED': rigged.full_path(),
  'NQUEENS_SANITIZER': get_option('b_sanitize'),
  'PYTHONPATH': meson.current_source_dir(),
}
