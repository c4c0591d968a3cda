engine_sources += files(
  'life-choice.c',
  'life-count.c',
  'life-error.c',
  'life-file.c',
  'life-job.c',
  'life-memory.c',
  'life-pages.c',
  'life-progress.c',
  'life-span.c',
)
