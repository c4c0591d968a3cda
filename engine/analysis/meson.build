engine_sources += files(
  'life-apgcode.c',
  'life-cells.c',
  'life-cycle.c',
  'life-engine.c',
  'life-fingerprint.c',
  'life-gain.c',
  'life-growth.c',
  'life-objects.c',
  'life-settling.c',
  'life-shape.c',
  'life-split.c',
  'life-velocity.c',
)
