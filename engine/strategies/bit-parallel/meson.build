engine_sources += files(
  'life-bit-parallel.c',
  'life-tile-boards.c',
  'life-tile-grid.c',
  'life-tile-kernel.c',
  'life-tile-load.c',
  'life-tile-seams.c',
  'life-tiling.c',
  'life-workers.c',
)

kernel_sources += {'tile': files('life-tile-kernel.c')}
