engine_deps = [
  dependency('gio-2.0', version: '>= 2.74', include_type: 'system'),
  dependency('gio-unix-2.0', include_type: 'system'),
  dependency('libzip', version: '>= 1.7', include_type: 'system'),
  dependency('libseccomp', version: '>= 2.5', include_type: 'system'),
  cc.find_library('m', required: false),
]

engine_headers = declare_dependency(include_directories: root_include, dependencies: engine_deps)

engine_sources = []

# Code that is compiled once for each instruction set.
kernel_sources = {}
engine_kernels = []

# Each folder uses only those before it.
subdir('base')
subdir('board')
subdir('strategies')
subdir('formats')
subdir('analysis')
subdir('search')
subdir('library')
subdir('collection')
subdir('bookmarks')
subdir('simulation')
subdir('editor')
subdir('walkthrough')
subdir('practice')
subdir('scripts')
subdir('document')
subdir('session')

# Each kernel is built for the baseline with the rest, and here again under another name.
if host_machine.cpu_family() == 'x86_64'
  foreach kernel, source : kernel_sources
    foreach name, flag : {'avx2': '-mavx2', 'avx512': '-mavx512bw'}
      rename = '-DLIFE_@0@_KERNEL=life_@1@_kernel_@2@'.format(kernel.to_upper(), kernel, name)
      engine_kernels += static_library('life-@0@-kernel-@1@'.format(kernel, name), source,
        c_args: [flag, rename],
        dependencies: engine_headers,
      )
    endforeach
  endforeach
endif

engine_library = static_library('life-engine', engine_sources,
  dependencies: engine_headers,
  link_whole: engine_kernels,
)
engine_data = static_library('life-engine-data',
  driver_resources, listing_resources, pattern_resources,
  dependencies: engine_headers,
)

# Resources are linked whole, so that they register themselves. Of the code, a program takes what it
# calls: loading libzip would slow life-cli's start. A library above takes only the
# headers, or it would hold a second copy.
engine_dep = declare_dependency(
  link_with: engine_library,
  link_whole: engine_data,
  dependencies: engine_headers,
)

subdir('api')
