# Part of the command, not of the library.
bench_sources = files(
  'answers.c',
  'bench.c',
  'chart.c',
  'compare.c',
  'csv.c',
  'document.c',
  'escape.c',
  'figure.c',
  'host.c',
  'measurement.c',
  'meter.c',
  'plot.c',
  'results.c',
  'scalar.c',
  'sweep.c',
  'table.c',
  'workload.c',
)
command_sources += bench_sources

build_flags = ['-O' + get_option('optimization')] + get_option('c_args')
if get_option('b_lto')
  build_flags += '-flto'
endif
if get_option('b_sanitize') != 'none'
  build_flags += '-fsanitize=' + get_option('b_sanitize')
endif
build_facts = configuration_data()
build_facts.set_quoted('BUILD_COMPILER', cc.get_id() + ' ' + cc.version())
build_facts.set_quoted('BUILD_FLAGS', ' '.join(build_flags).replace('\\', '\\\\'))
configure_file(output: 'build_facts.h', configuration: build_facts)
