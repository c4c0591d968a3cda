if get_option('window')
  test('robustness-monkey', find_program('monkey'),
    args: [meson.project_build_root(), '15', '1'],
    suite: 'window', depends: programs, timeout: 300,
  )
endif
