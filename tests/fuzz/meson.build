# The seeds, and the inputs that once failed, are also run as ordinary tests. libFuzzer's entry point
# comes along so that it is compiled and checked with the rest.
fuzz_dep = declare_dependency(
  link_with: static_library('life-fuzz', 'life-fuzz.c', 'life-fuzz-main.c',
    include_directories: root_include,
    dependencies: engine_deps,
  ),
  dependencies: support_dep,
)

test('fuzz-inputs', executable('test-fuzz-inputs', 'test-inputs.c', dependencies: fuzz_dep),
  suite: 'engine', env: test_environment, protocol: 'tap', timeout: 300)
