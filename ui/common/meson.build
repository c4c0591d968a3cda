ui_sources += files(
  'life-actions.c',
  'life-banner.c',
  'life-dialogs.c',
  'life-keys.c',
  'life-notify.c',
  'life-reset-item.c',
  'life-split-view.c',
  'life-texture.c',
  'life-theme.c',
  'life-toast-slot.c',
  'life-tooltips.c',
  'life-widget-style.c',
)
