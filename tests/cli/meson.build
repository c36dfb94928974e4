command_suites += {
  'check_command': files('check_command.py'),
  'count_command': files('count_command.py'),
  'list_command': files('list_command.py'),
  'kinds_command': files('kinds_command.py'),
  'limits': files('limits.py'),
  'long_counts': files('long_counts.py'),
  'trace_command': files('trace_command.py'),
}
