library_sources += files('cursor.c', 'engine.c', 'ordered.c', 'ring.c', 'rows.c', 'split.c', 'symmetry.c')
kernel_sources += files('replay.c', 'search.c')
