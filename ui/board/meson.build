ui_sources += files(
  'life-behavior-card.c',
  'life-board-actions.c',
  'life-board-panel.c',
  'life-board-view.c',
  'life-board-words.c',
  'life-canvas-drop.c',
  'life-canvas-keys.c',
  'life-canvas-layers.c',
  'life-canvas-pointer.c',
  'life-canvas.c',
  'life-census-page.c',
  'life-edges-settings.c',
  'life-letter-chart.c',
  'life-population-graph.c',
  'life-rule-popover.c',
  'life-state-palette.c',
)

ui_sources += gnome.compile_resources('board-resources', 'board.gresource.xml',
  c_name: 'life_board',
)
