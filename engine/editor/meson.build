engine_sources += files('life-edit.c', 'life-editor.c')
