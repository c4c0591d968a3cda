ui_sources += files(
  'life-dialogs.c',
  'life-notify.c',
  'life-split-view.c',
  'life-theme.c',
  'life-toast-slot.c',
  'life-widget-style.c',
)
