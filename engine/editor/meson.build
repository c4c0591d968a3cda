engine_sources += files('life-edit.c', 'life-editor-pieces.c', 'life-editor.c', 'life-piece.c')
