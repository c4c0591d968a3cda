engine_sources += files(
  'life-array-run.c',
  'life-bit-manipulation.c',
  'life-brute-force.c',
  'life-live-set.c',
  'life-overwrite.c',
  'life-row-buffer.c',
  'life-state-encoding.c',
)
