engine_sources += files(
  'life-board-shelf.c',
  'life-document.c',
  'life-session-store.c',
  'life-sheet.c',
  'life-window-state.c',
)
