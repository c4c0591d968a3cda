engine_sources += files(
  'life-classics.c',
  'life-findings.c',
  'life-library.c',
  'life-names.c',
  'life-reaction-words.c',
)
