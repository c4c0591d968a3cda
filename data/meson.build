# Resources that are linked into the window's program.
app_resources = []

subdir('drivers')
subdir('listings')
subdir('patterns')

python_targets = []
if has_introspection
  subdir('python/gi/overrides')
  subdir('scripts')
endif

if get_option('window')
  install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0/schemas')
  compiled_schemas = gnome.compile_schemas(build_by_default: true,
    depend_files: app_id + '.gschema.xml',
  )
  gnome.post_install(glib_compile_schemas: true)

  subdir('desktop')
  subdir('icons')
  subdir('packaging')
endif
