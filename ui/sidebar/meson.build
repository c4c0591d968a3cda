ui_sources += files(
  'life-bookmark-button.c',
  'life-bookmark-notices.c',
  'life-bookmark-star.c',
  'life-browser-row.c',
  'life-browser.c',
  'life-file-list.c',
  'life-folder-row.c',
  'life-lesson-list.c',
  'life-lesson-sidebar.c',
  'life-pattern-row.c',
  'life-row-reader.c',
  'life-sidebar-row.c',
  'life-sidebar.c',
  'life-thumbnail.c',
)

ui_sources += gnome.compile_resources('sidebar-resources', 'sidebar.gresource.xml',
  c_name: 'life_sidebar',
)
