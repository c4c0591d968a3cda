engine_sources += files('life-bookmark-folder.c', 'life-bookmark.c', 'life-bookmarks.c')
