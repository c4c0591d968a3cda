engine_sources += files(
  'life-board-builder.c',
  'life-board-edit.c',
  'life-board-read.c',
  'life-board.c',
  'life-edges.c',
  'life-grid-text.c',
  'life-node-algebra.c',
  'life-node.c',
  'life-rule-text.c',
  'life-rule.c',
  'life-tree.c',
)
