# The copies let Life run them from the build folder.
foreach script : ['envelope.py', 'heat-and-volatility.py', 'population-series.py']
  configure_file(input: script, output: script, copy: true)
  install_data(script, install_dir: get_option('datadir') / app_id / 'scripts')
endforeach
