library_suites += {'catalog': files('engines.c')}
