engine_sources += files(
  'life-ash.c',
  'life-blot.c',
  'life-crew.c',
  'life-dish-kernel.c',
  'life-dish.c',
  'life-flight.c',
  'life-incubator.c',
  'life-lifespans.c',
  'life-placement-search.c',
  'life-placement.c',
  'life-reaction.c',
  'life-reactor.c',
  'life-soup-fate.c',
  'life-soup-search.c',
  'life-soup.c',
  'life-tally-file.c',
  'life-tally.c',
)

kernel_sources += {'dish': files('life-dish-kernel.c')}
