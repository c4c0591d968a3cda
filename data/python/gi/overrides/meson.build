# The copy lets Life run its scripts from the build folder.
python_overrides = configure_file(input: 'Life.py', output: 'Life.py', copy: true)

install_data('Life.py', install_dir: get_option('python_dir') / 'gi/overrides')
