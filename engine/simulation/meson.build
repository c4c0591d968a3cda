engine_sources += files(
  'life-history.c',
  'life-identifier.c',
  'life-pace.c',
  'life-player.c',
  'life-population-log.c',
  'life-simulation.c',
  'life-stepper.c',
  'life-trail.c',
)
