cli_sources = files(
  'life-cli-census.c',
  'life-cli-check.c',
  'life-cli-compare.c',
  'life-cli-identify.c',
  'life-cli-info.c',
  'life-cli-main.c',
  'life-cli-options.c',
  'life-cli-picture-options.c',
  'life-cli-run.c',
  'life-cli-trace.c',
  'life-cli-watch.c',
  'life-cli.c',
)
