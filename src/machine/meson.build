library_deps += dependency('hwloc', version: '>= 2.5')
library_sources += files('placement.c', 'team.c', 'topology.c')
library_sources += files('linux/cgroup.c', 'linux/file.c', 'linux/system.c')
