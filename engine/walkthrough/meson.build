subdir('trace')
subdir('lessons')

engine_sources += files(
  'life-answer-check.c',
  'life-edge-effect.c',
  'life-handover.c',
  'life-lesson-board.c',
  'life-listing.c',
  'life-pane-text.c',
  'life-quiz.c',
  'life-syntax.c',
  'life-walkthrough.c',
)
