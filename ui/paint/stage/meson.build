paint_sources += files(
  'life-pen.c',
  'life-stage-cell.c',
  'life-stage-layout.c',
  'life-stage.c',
)
