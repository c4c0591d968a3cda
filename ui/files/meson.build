ui_sources += files('life-clipboard.c', 'life-import.c', 'life-recent-files.c')
