engine_sources += files('life-strategy-table.c')
