engine_sources += files(
  'life-find-lines.c',
  'life-find-literal.c',
  'life-finder.c',
  'life-finding.c',
  'life-found-reading.c',
  'life-reading.c',
  'life-signs.c',
)
