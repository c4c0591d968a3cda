engine_sources += files(
  'life-document.c',
  'life-dropped-notes.c',
  'life-file-watch.c',
  'life-saver.c',
  'life-snapshot.c',
)
