engine_sources += files('life-instruction-set.c', 'life-tile-rule.c')
