# The monkey itself is among the slow checks.
if get_option('window')
  executable('file-portal', 'file-portal.c', dependencies: engine_deps)
endif

test('robustness-blame', find_program('blame.py'), suite: 'robustness')
