library_suites += {'tight': files('tight.c')}
