engine_sources += files('life-identifier.c', 'life-population-log.c', 'life-trail.c')
