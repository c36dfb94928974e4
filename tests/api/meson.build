library_suites += {
  'check': files('check.c'),
  'count': files('count.c'),
  'estimate': files('estimate.c'),
  'kinds': files('kinds.c'),
  'grid_solve': files('grid_solve.c'),
  'list': files('list.c'),
  'names': files('names.c'),
  'solve': files('solve.c'),
}
if get_option('b_sanitize') == 'none' and get_option('simde') == '' # they enlarge every frame
  library_suites += {'stack': files('stack.c')}
endif

estimate_whole = executable(
  'test-estimate_whole',
  'estimate_whole.c',
  link_args: '-Wl,--wrap=count_with_details',
  dependencies: [core_dep, criterion],
)
test('estimate_whole', estimate_whole, timeout: 300)
