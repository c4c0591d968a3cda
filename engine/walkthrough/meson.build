engine_sources += files(
  'life-answer-check.c',
  'life-approach.c',
  'life-edge-effect.c',
  'life-listing.c',
  'life-narration.c',
  'life-quiz.c',
  'life-scope.c',
  'life-trace.c',
  'life-walkthrough.c',
  'life-wording.c',
)
