library_suites += {
  'backtrack': files('engine.c'),
}
