ui_sources += files(
  'life-header-bar.c',
  'life-popovers.c',
  'life-tab-names.c',
  'life-text-view.c',
  'life-toast-slot.c',
  'life-tooltips.c',
  'life-wheel.c',
)
