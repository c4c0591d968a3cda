ui_sources += files(
  'life-placement-page.c',
  'life-result-list.c',
  'life-search-page.c',
  'life-soup-form.c',
  'life-soup-opener.c',
  'life-soup-page.c',
)

ui_sources += gnome.compile_resources('search-resources', 'search.gresource.xml',
  c_name: 'life_search',
)
