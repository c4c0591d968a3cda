subdir('paint')

if get_option('window')
  ui_sources = []

  subdir('workarounds')
  subdir('common')
  subdir('files')
  subdir('export')
  subdir('compare')
  subdir('sidebar')
  subdir('board')
  subdir('search')
  subdir('scripts')
  subdir('tabs')
  subdir('walkthrough')
  subdir('practice')
  subdir('window')

  ui_deps = [
    dependency('gtk4', version: '>= 4.8', include_type: 'system'),
    dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
    dependency('gtksourceview-5', version: '>= 5.6', include_type: 'system'),
    paint_deps,
  ]
  ui_dep = declare_dependency(
    link_whole: static_library('life-ui', ui_sources,
      dependencies: ui_deps, c_pch: 'pch/life-toolkit.h',
    ),
    dependencies: [ui_deps, paint_dep],
  )
endif
