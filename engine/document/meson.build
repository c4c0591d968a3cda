engine_sources += files(
  'life-closer.c',
  'life-document.c',
  'life-file-watch.c',
  'life-saver.c',
  'life-snapshot.c',
  'life-tab.c',
  'life-tabs.c',
)
