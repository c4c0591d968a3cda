cli_tests += [
  'app/cli/test-check',
  'app/cli/test-classroom',
  'app/cli/test-cli',
  'app/cli/test-compare',
  'app/cli/test-identify',
  'app/cli/test-run',
  'app/cli/test-search',
  'app/cli/test-trace',
]

atspi = dependency('atspi-2', required: false, disabler: true, include_type: 'system')

if get_option('window')
  test('app-endings', headless,
    args: executable('test-app-endings', 'test-endings.c', dependencies: support_dep),
    suite: 'window', depends: programs, protocol: 'tap', timeout: 600,
    env: {'G_TEST_BUILDDIR': meson.project_build_root() / 'tests', 'LC_ALL': 'C.UTF-8'},
  )
  test('app-accessibility', headless,
    args: executable('test-app-accessibility', 'test-accessibility.c',
      dependencies: [input_support_dep, atspi],
    ),
    suite: 'window', depends: programs, protocol: 'tap', timeout: 600,
    env: {
      'G_TEST_BUILDDIR': meson.project_build_root() / 'tests',
      'GTK_A11Y': 'atspi',
      'LC_ALL': 'C.UTF-8',
      'LANGUAGE': '',
    },
  )
endif
