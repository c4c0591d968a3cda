engine_sources += files('life-collection.c')
