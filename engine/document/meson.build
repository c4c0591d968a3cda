engine_sources += files(
  'life-board-folder.c',
  'life-document.c',
  'life-dropped-notes.c',
  'life-file-watch.c',
  'life-saver.c',
  'life-session-index.c',
  'life-snapshot.c',
  'life-window-folder.c',
  'life-window-state.c',
)
