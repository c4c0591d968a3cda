# The copies let Life run them from the build folder.
foreach script : ['envelope.py', 'heat-and-volatility.py', 'population-series.py']
  python_targets += fs.copyfile(script,
    install: true,
    install_dir: get_option('datadir') / app_id / 'scripts',
  )
endforeach
