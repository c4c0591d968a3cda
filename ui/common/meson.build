ui_sources += files(
  'life-actions.c',
  'life-banner.c',
  'life-chooser.c',
  'life-dialogs.c',
  'life-fields.c',
  'life-keys.c',
  'life-notify.c',
  'life-split-view.c',
  'life-texture.c',
  'life-theme.c',
  'life-widget-style.c',
  'life-wrapping.c',
)
