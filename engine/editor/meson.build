engine_sources += files(
  'life-edit.c',
  'life-editor.c',
  'life-ghost.c',
  'life-piece-task.c',
  'life-piece.c',
  'life-selection.c',
)
