ui_sources += files('life-output-dialog.c', 'life-script-menu.c', 'life-script-runner.c')

ui_sources += gnome.compile_resources('scripts-resources', 'scripts.gresource.xml',
  c_name: 'life_scripts',
)
