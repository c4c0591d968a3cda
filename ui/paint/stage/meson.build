paint_sources += files(
  'life-pen.c',
  'life-stage-layout.c',
  'life-stage.c',
  'life-tile.c',
)
