ui_sources += files(
  'life-clipboard.c',
  'life-import.c',
  'life-recent-files.c',
  'life-recent-rules.c',
  'life-rule-import.c',
  'life-writing.c',
)
