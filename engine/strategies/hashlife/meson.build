engine_sources += files(
  'life-bridge.c',
  'life-hashlife.c',
  'life-leaf-kernel.c',
  'life-oracle.c',
  'life-pool.c',
  'life-store.c',
)

kernel_sources += {'leaf': files('life-leaf-kernel.c')}
