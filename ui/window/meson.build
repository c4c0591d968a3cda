ui_sources += files(
  'life-choice-drop-down.c',
  'life-control-bar.c',
  'life-focus.c',
  'life-help-dialog.c',
  'life-opening.c',
  'life-restoring.c',
  'life-shortcuts-dialog.c',
  'life-shortcuts.c',
  'life-step-button.c',
  'life-step-popover.c',
  'life-timeline.c',
  'life-window.c',
)

ui_sources += gnome.compile_resources('window-resources', 'window.gresource.xml',
  c_name: 'life_window',
)
