paint_sources += files(
  'life-camera.c',
  'life-grid-painter.c',
  'life-raster.c',
  'life-samples.c',
  'life-tiles.c',
  'life-viewport.c',
)
