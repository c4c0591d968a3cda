ui_sources += files(
  'life-choice-drop-down.c',
  'life-control-bar.c',
  'life-details-dialog.c',
  'life-focus.c',
  'life-go-to-dialog.c',
  'life-help-dialog.c',
  'life-opening.c',
  'life-recent-files.c',
  'life-restoring.c',
  'life-saving.c',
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
