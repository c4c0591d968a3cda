engine_sources += files(
  'life-choice.c',
  'life-content.c',
  'life-count.c',
  'life-error.c',
  'life-file-name.c',
  'life-file-replace.c',
  'life-file.c',
  'life-job.c',
  'life-memory.c',
  'life-pages.c',
  'life-progress.c',
  'life-span.c',
)
