# It sees only what a program outside sees.
test('api', executable('test-api', 'test-api.c',
    dependencies: dependency('gio-2.0', include_type: 'system'),
    include_directories: root_include,
    link_with: shared_life,
  ),
  suite: 'engine', env: test_environment, protocol: 'tap', timeout: 300)

if has_introspection
  test('api-installed', find_program('check-installed'),
    args: [meson.project_build_root(), get_option('prefix'), get_option('libdir'),
           get_option('python_dir')],
    depends: [programs, api_targets, catalogs], suite: 'desktop', timeout: 300)
endif
