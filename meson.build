project('life', 'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu17', 'warning_level=2', 'buildtype=debugoptimized'],
)

fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'org.example.Life'

add_project_arguments(
  cc.get_supported_arguments(
    '-Wformat=2', '-Wmissing-prototypes', '-Wpointer-arith', '-Wshadow', '-Wstrict-prototypes',
    '-Wundef', '-Wvla', '-Wwrite-strings',
    # Callbacks have fixed signatures, and GLib's tables are filled in part by design.
    '-Wno-unused-parameter', '-Wno-missing-field-initializers',
  ),
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Life"',
  '-DLIFE_APP_ID="@0@"'.format(app_id),
  '-DLIFE_VERSION="@0@"'.format(meson.project_version()),
  '-DGETTEXT_PACKAGE="life"',
  # One code path, free of warnings from Debian 12 to the newest toolkit.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74', '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8', '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2', '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  language: 'c',
)

root_include = include_directories('.')

has_introspection = dependency('gobject-introspection-1.0',
  required: get_option('introspection'),
).found()

subdir('po')
subdir('data')
subdir('engine')
subdir('ui')
subdir('app')
subdir('tests')
