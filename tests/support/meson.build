support_dep = declare_dependency(
  link_with: static_library('life-test-support',
    'life-reference.c', 'life-reference-range.c', 'life-reference-states.c',
    'life-test-files.c', 'life-test-image.c', 'life-test-kernel.c', 'life-test-range.c',
    'life-test-share.c', 'life-test-solution.c', 'life-test-strategy.c', 'life-test-trace.c',
    'life-test.c',
    dependencies: paint_deps,
  ),
  sources: get_option('b_sanitize') == 'thread' ? files('life-test-locks.c') : [],
  dependencies: engine_dep,
)

if get_option('window')
  headless = find_program('headless')
  x11_deps = [
    dependency('x11', include_type: 'system'),
    dependency('xtst', include_type: 'system', required: false, disabler: true),
  ]
  input_support_dep = declare_dependency(
    link_with: static_library('life-test-input', 'life-test-input.c',
      dependencies: [engine_dep, x11_deps],
    ),
    dependencies: [support_dep, x11_deps],
  )
  window_support_dep = declare_dependency(
    link_with: static_library('life-test-window',
      'life-test-canvas.c', 'life-test-clock.c', 'life-test-export.c', 'life-test-window.c',
      dependencies: ui_deps,
    ),
    dependencies: [application_dep, input_support_dep],
  )
endif
