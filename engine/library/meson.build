engine_sources += files('life-classics.c', 'life-library.c', 'life-names.c')
