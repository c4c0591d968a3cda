engine_sources += files(
  'life-cases.c',
  'life-check.c',
  'life-child.c',
  'life-diagnosis.c',
  'life-drafts.c',
  'life-replay.c',
  'life-runner.c',
  'life-toolchain.c',
  'life-values.c',
  'life-verdict.c',
)
