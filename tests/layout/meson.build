test('layout', find_program('check-layout.py'), args: meson.project_source_root(),
  suite: 'layout', protocol: 'tap')
