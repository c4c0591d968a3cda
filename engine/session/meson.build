engine_sources += files(
  'life-board-folder.c',
  'life-session-index.c',
  'life-session-upgrade.c',
  'life-soup-session.c',
  'life-window-folder.c',
  'life-window-state.c',
)
