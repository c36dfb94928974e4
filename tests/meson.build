# One Criterion program for each file, named after what it tests.
suites = [
  'cgroup',
  'placement',
  'pool',
  'team',
]

foreach name : suites
  test(name, executable('test-' + name, name + '.c', dependencies: [core_dep, criterion]), timeout: 300)
endforeach
