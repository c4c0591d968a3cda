engine_sources += files('life-strategy-choices.c', 'life-strategy-table.c')
