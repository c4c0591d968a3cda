# These show faults of the toolkit, so they are built but not run: see life-bare.h.
if get_option('window')
  bare = static_library('life-bare', 'life-bare.c',
    include_directories: root_include, dependencies: ui_deps,
  )
  foreach name : [
    'active-state',
    'blank-drag',
    'chooser-criticals',
    'chooser-freed',
    'entry-drop-cursor',
    'nested-wheel',
    'popover-without-focus',
    'popup-off-screen',
    'text-view-frozen',
    'text-view-scrollbar',
    'toast-close-button',
    'toast-dismissed',
    'tooltip-click',
  ]
    executable(name, name + '.c',
      include_directories: root_include, link_with: bare, dependencies: ui_deps,
    )
  endforeach
endif
