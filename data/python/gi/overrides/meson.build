# The copy lets Life run its scripts from the build folder.
python_targets += fs.copyfile('Life.py',
  install: true,
  install_dir: get_option('python_dir') / 'gi/overrides',
)
