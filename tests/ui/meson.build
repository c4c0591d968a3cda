paint_tests += [
  'ui/paint/test-painter',
  'ui/paint/test-pictures',
  'ui/paint/test-stage',
]

window_tests += [
  'ui/board/test-board-view',
  'ui/board/test-panel',
  'ui/board/test-workbench',
  'ui/common/test-choosers',
  'ui/common/test-long-text',
  'ui/common/test-pointer',
  'ui/common/test-text-views',
  'ui/common/test-toasts',
  'ui/compare/test-compare-dialog',
  'ui/export/test-export-dialog',
  'ui/practice/test-practice-view',
  'ui/sidebar/test-browser',
  'ui/sidebar/test-sidebar',
  'ui/walkthrough/test-walkthrough-view',
  'ui/window/test-files',
  'ui/window/test-focus',
  'ui/window/test-journey',
  'ui/window/test-layout',
  'ui/window/test-shell',
]
