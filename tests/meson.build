# One Criterion program for each file, named after what it tests.
suites = [
  'backtrack',
  'cgroup',
  'placement',
  'pool',
  'team',
  'unique',
]

reference = static_library('reference', 'reference.c', include_directories: includes)

foreach name : suites
  test(name, executable('test-' + name, name + '.c', link_with: reference, dependencies: [core_dep, criterion]), timeout: 300)
endforeach
