test('layout', find_program('check-layout.py'),
  args: [meson.project_source_root(), meson.project_build_root()],
  depends: programs, suite: 'layout', protocol: 'tap')
