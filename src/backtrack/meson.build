library_sources += files('engine.c', 'rows.c', 'split.c', 'symmetry.c')
kernel_sources += files('search.c')

# The kernel table's references are weak, and so do not pull these out of an archive.
foreach variant : ['portable', 'avx2', 'avx512', 'avx512_bitalg', 'neon']
  library_deps += declare_dependency(link_args: '-Wl,-u,backtrack_' + variant)
endforeach
