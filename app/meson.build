locale_dep = declare_dependency(
  link_with: static_library('life-locale', 'life-locale.c',
    c_args: '-DLIFE_BINDIR="@0@"'.format(get_option('prefix') / get_option('bindir')),
    include_directories: root_include,
    dependencies: engine_deps,
  ),
)

subdir('cli')

life_cli = executable('life-cli', cli_sources, dependencies: [paint_dep, locale_dep],
  link_with: api_objects, install: true,
)
programs = [life_cli]

if get_option('window')
  # A library, so that the window's tests run the very application that users do.
  application_dep = declare_dependency(
    link_whole: static_library('life-application',
      'life-application.c', 'life-script-places.c', 'life-session.c', 'life-stored-window.c',
      app_resources,
      c_args: [
        '-DLIFE_LIBDIR="@0@"'.format(get_option('libdir')),
        '-DLIFE_PYTHON_DIR="@0@"'.format(get_option('python_dir')),
      ],
      dependencies: ui_deps,
    ),
    dependencies: [ui_dep, locale_dep],
  )
  life = executable('life', 'main.c', dependencies: application_dep, install: true,
    link_depends: compiled_schemas,
  )
  programs += life
endif

# What ./dev builds to run Life, without the tests.
alias_target('programs', programs, catalogs, api_targets)
