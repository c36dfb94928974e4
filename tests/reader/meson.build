library_suites += {
  'board_file': files('board_file.c', 'pasted_forms.c'),
}
