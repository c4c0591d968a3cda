ui_sources += files('life-compare-dialog.c', 'life-compare-row.c')

ui_sources += gnome.compile_resources('compare-resources', 'compare.gresource.xml',
  c_name: 'life_compare',
)
