paint_sources = files('life-lettering.c', 'life-palette.c')
paint_deps = [dependency('pangocairo', include_type: 'system'), engine_headers]

subdir('grid')
subdir('stage')
subdir('pictures')

paint_dep = declare_dependency(
  link_whole: static_library('life-paint', paint_sources, dependencies: paint_deps),
  dependencies: [paint_deps, engine_dep],
)
