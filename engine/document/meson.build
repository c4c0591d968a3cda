engine_sources += files(
  'life-board-folder.c',
  'life-document.c',
  'life-session-store.c',
  'life-snapshot.c',
  'life-window-state.c',
)
