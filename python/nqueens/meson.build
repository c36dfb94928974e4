native = python.extension_module(
  '_native',
  native_sources,
  dependencies: [core_dep, python_dep.as_system()],
  gnu_symbol_visibility: 'hidden',
  link_args: '-Wl,--exclude-libs,ALL', # so that a libnqueens.so in the process stays apart
  build_by_default: wheel or get_option('werror'),
  install: wheel,
  subdir: 'nqueens',
)
alias_target('python-package', native)

foreach file : ['__init__.py', '_boards.py', '_native.pyi', '_options.py', '_results.py', 'py.typed']
  if wheel
    python.install_sources(file, subdir: 'nqueens', pure: false)
  else
    configure_file(input: file, output: file, copy: true)
  endif
endforeach
