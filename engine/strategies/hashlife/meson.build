engine_sources += files(
  'life-converter.c',
  'life-evaluator.c',
  'life-hashlife.c',
  'life-leaf-kernel.c',
  'life-pair.c',
  'life-pool.c',
  'life-store.c',
)

kernel_sources += {'leaf': files('life-leaf-kernel.c')}
