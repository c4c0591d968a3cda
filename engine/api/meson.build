api_sources = files(
  'lf-board-cells.c',
  'lf-board.c',
  'lf-census.c',
  'lf-identity.c',
  'lf-pattern.c',
  'lf-rule.c',
  'lf-run.c',
  'lf-search.c',
  'lf-values.c',
)

# life-cli links these as they are, so it has the engine only once.
api_objects = static_library('life-api', api_sources, dependencies: engine_headers)

# From the folder of libraries up to the prefix.
up_from_libdir = ''
foreach part : get_option('libdir').split('/')
  up_from_libdir += '../'
endforeach

exports = meson.current_source_dir() / 'life.map'
shared_life = shared_library('life-1', 'lf-translations.c', pattern_resources,
  c_args: '-DLIFE_LOCALE_FROM_LIBDIR="@0@"'.format(up_from_libdir + get_option('localedir')),
  dependencies: engine_headers,
  link_whole: api_objects,
  link_with: engine_library,
  # Its types stay registered, so it cannot be unloaded.
  link_args: ['-Wl,--version-script=' + exports, '-Wl,-z,nodelete'],
  link_depends: exports,
  version: '0.0.0',
  install: true,
)
api_targets = [shared_life] + python_targets

install_headers('life.h', subdir: 'life-1')
import('pkgconfig').generate(
  filebase: 'life-1',
  name: 'Life',
  description: 'Conway’s Game of Life and other cellular automata',
  subdirs: 'life-1',
  libraries: ['-L${libdir}', '-llife-1'],
  requires: 'gio-2.0',
)

if has_introspection
  api_targets += gnome.generate_gir(shared_life,
    sources: 'life.h',
    namespace: 'Life',
    nsversion: '1',
    identifier_prefix: 'Lf',
    symbol_prefix: 'lf',
    header: 'life.h',
    export_packages: 'life-1',
    includes: 'Gio-2.0',
    extra_args: ['--quiet', '--warn-all'],
    fatal_warnings: get_option('werror'),
    install: true,
  )
endif
