engine_sources += files('life-script-list.c', 'life-script.c')
