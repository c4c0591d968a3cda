test('translations-catalogs', find_program('check-catalogs'), suite: 'translations')

# Few systems have these locales installed, so they are compiled here, for LOCPATH.
localedef = find_program('localedef', required: false)
if not localedef.found() or not fs.exists('/usr/share/i18n/locales/de_DE')
  subdir_done()
endif

if get_option('window')
  languages_test = executable('test-translations-window', 'test-window.c',
    dependencies: window_support_dep,
  )
endif

foreach name : ['de_DE', 'es_ES']
  locale = custom_target(
    output: name + '.UTF-8',
    command: [localedef, '--inputfile', name, '--charmap', 'UTF-8', '@OUTPUT@'],
  )
  locale_environment = {
    'LOCPATH': meson.current_build_dir(),
    'LC_ALL': name + '.UTF-8',
    'LANGUAGE': '',
    'G_TEST_BUILDDIR': meson.project_build_root() / 'tests',
    'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  }

  test('translations-output-' + name, find_program('check-output'),
    args: life_cli,
    suite: 'translations', depends: [locale, catalogs], env: locale_environment, timeout: 300)
  if get_option('window')
    test('translations-window-' + name, headless,
      args: languages_test,
      suite: 'window', depends: [locale, catalogs, programs], env: locale_environment,
      protocol: 'tap', timeout: 600)
  endif
endforeach
