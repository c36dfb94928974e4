if not get_option('man').disabled()
  custom_target(
    'man-page',
    input: ['from_docs.py', '../docs/command.md', '../docs/benchmarking.md'],
    output: 'nqueens.1',
    command: [find_program('python3'), '@INPUT0@', meson.project_version(), '@INPUT1@', '@INPUT2@'],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
  # The man page refers to the other pages.
  install_subdir('../docs', install_dir: get_option('datadir') / 'doc/nqueens', strip_directory: true)
endif
