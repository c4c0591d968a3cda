# Each folder adds its tests, by name without ".c", to the list for what they need.
engine_tests = []
paint_tests = []
cli_tests = []
window_tests = []

test_environment = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}

subdir('support')

subdir('engine')
subdir('ui')
subdir('app')

subdir('api')
subdir('bench')
subdir('desktop')
subdir('fuzz')
subdir('layout')
subdir('robustness')
subdir('translations')

suites = {
  'engine': [engine_tests, support_dep, []],
  'paint': [paint_tests, [support_dep, paint_dep], []],
  'cli': [cli_tests, [support_dep, paint_dep], programs],
}

# These take so long under ASan that only the slow checks run them there.
long_tests = [
  'app-cli-check',
  'engine-analysis-growth',
  'engine-document-model',
  'engine-practice-challenges',
  'engine-practice-check',
  'engine-practice-class',
  'engine-practice-forms',
  'engine-practice-sandbox',
  'engine-practice-shapes',
  'engine-practice-space',
  'engine-strategies-bit-parallel',
  'engine-strategies-conformance',
  'engine-walkthrough-listings',
]

test_programs = {}
foreach suite, parts : suites
  foreach path : parts[0]
    name = path.replace('/test-', '-').replace('/', '-')
    program = executable('test-' + name, path + '.c', dependencies: parts[1])
    test_programs += {name: program}
    test(name, program,
      suite: name in long_tests ? [suite, 'long'] : suite, priority: name in long_tests ? 1 : 0,
      depends: parts[2], env: test_environment, protocol: 'tap', timeout: 300)
  endforeach
endforeach

# The runs above take the widest instruction set that the processor has. These name each one, and
# count as skipped where it is missing.
kernel_tests = {
  'strategies-conformance-bit-parallel': ['strategies-conformance', ['-p', '/bit-parallel']],
  'strategies-conformance-hashlife': ['strategies-conformance', ['-p', '/hashlife']],
  'strategies-conformance-tiled': ['strategies-conformance', ['-p', '/tiled/every-family-on-every-grid']],
  'strategies-tables': ['strategies-tables', ['-p', '/long-runs']],
  'strategies-bit-parallel': ['strategies-bit-parallel', []],
  'strategies-running-sums': ['strategies-running-sums', ['-p', '/running-sums/kernel']],
  'search-soups': ['search-soups', ['-p', '/soups/kernel']],
}
long_kernel_tests = [
  'search-soups',
  'strategies-bit-parallel',
  'strategies-conformance-tiled',
  'strategies-running-sums',
  'strategies-tables',
]
foreach instruction_set : ['baseline', 'avx2', 'avx512']
  foreach name, run : kernel_tests
    test('engine-@0@-@1@'.format(name, instruction_set),
      test_programs['engine-' + run[0]], args: run[1],
      env: test_environment + {'LIFE_INSTRUCTION_SET': instruction_set},
      suite: name in long_kernel_tests ? ['engine', 'long'] : 'engine',
      protocol: 'tap', timeout: 300)
  endforeach
endforeach

if get_option('window')
  foreach path : window_tests
    name = path.replace('/test-', '-').replace('/', '-')
    test(name, headless,
      args: executable('test-' + name, path + '.c', dependencies: window_support_dep),
      suite: 'window', depends: programs, env: test_environment, protocol: 'tap', timeout: 600)
  endforeach
endif
