engine_sources += files(
  'life-apgcode.c',
  'life-cycle.c',
  'life-shape.c',
  'life-velocity.c',
)
