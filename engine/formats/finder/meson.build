engine_sources += files(
  'life-cell-width.c',
  'life-find-lines.c',
  'life-find-link.c',
  'life-find-literal.c',
  'life-find-script.c',
  'life-finder.c',
  'life-finding.c',
  'life-found-reading.c',
  'life-json-string.c',
  'life-quotation.c',
  'life-reading.c',
  'life-signs.c',
)
