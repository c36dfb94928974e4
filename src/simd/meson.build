# Only kernels get -m flags, so one build runs on every CPU. machine/cpuid.c tests the same features.
avx2_flags = ['-mavx2', '-mbmi', '-mbmi2', '-mpopcnt']
avx512_flags = avx2_flags + ['-mavx512f', '-mavx512bw', '-mavx512dq', '-mavx512vl']

# variant: [folder of primitives, flags]
kernel_variants = {'portable': ['portable', []]}
if host_machine.cpu_family() == 'x86_64'
  kernel_variants += {
    'avx512_bitalg': ['avx512', avx512_flags + ['-mavx512bitalg']],
    'avx512': ['avx512', avx512_flags],
    'avx2': ['avx2', avx2_flags],
  }
elif host_machine.cpu_family() == 'aarch64'
  kernel_variants += {'neon': ['neon', []]}
endif

# For tests: the same AVX-512 sources, with SIMDe in place of the instructions.
simde = get_option('simde')
add_project_arguments('-DEMULATE_AVX512=' + (simde == '' ? '0' : '1'), language: 'c')
if simde != ''
  emulated = meson.current_source_dir() / 'emulated'
  simde_flags = avx2_flags + ['-I' + emulated, '-isystem' + simde, '-Wno-psabi']
  kernel_variants += {
    'avx512_bitalg': ['avx512', simde_flags + ['-DEMULATE_BITALG']],
    'avx512': ['avx512', simde_flags],
  }
endif

# For tests: most of a build's time goes on kernels, so those that will not run can be stand-ins.
foreach variant : get_option('unused_kernels')
  kernel_variants += {variant: ['portable', ['-O0', '-g0', '-fno-sanitize=all']]}
endforeach

kernel_objects = []
foreach variant, recipe : kernel_variants
  kernel_objects += static_library(
    'kernel-' + variant,
    kernel_sources,
    c_args: recipe[1] + ['-DKERNEL_VARIANT=' + variant],
    include_directories: [includes, include_directories(recipe[0])],
    gnu_symbol_visibility: 'hidden',
  ).extract_all_objects(recursive: false)
endforeach
