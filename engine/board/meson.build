subdir('rules')

engine_sources += files(
  'life-board-builder.c',
  'life-board-edit.c',
  'life-board-read.c',
  'life-board.c',
  'life-edges.c',
  'life-features.c',
  'life-grid-text.c',
  'life-hexagonal.c',
  'life-leaf.c',
  'life-node-algebra.c',
  'life-node.c',
  'life-symmetry-group.c',
  'life-tree.c',
)
