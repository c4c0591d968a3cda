engine_sources += files(
  'life-choice.c',
  'life-details.c',
  'life-history.c',
  'life-pace.c',
  'life-player.c',
  'life-simulation.c',
  'life-stepper.c',
  'life-strategy-choices.c',
)

subdir('observers')
