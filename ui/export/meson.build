ui_sources += files(
  'life-export-choices.c',
  'life-export-dialog.c',
  'life-export-preview.c',
  'life-export-sample.c',
  'life-exported-notice.c',
)

ui_sources += gnome.compile_resources('export-resources', 'export.gresource.xml',
  c_name: 'life_export',
)
