ui_sources += files(
  'life-closing.c',
  'life-details-dialog.c',
  'life-go-to-dialog.c',
  'life-page-actions.c',
  'life-page.c',
  'life-saving.c',
  'life-tabs-view.c',
)

ui_sources += gnome.compile_resources('tabs-resources', 'tabs.gresource.xml', c_name: 'life_tabs')
