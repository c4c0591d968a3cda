engine_sources += files(
  'life-bookmark-folder.c',
  'life-bookmark.c',
  'life-bookmarks.c',
  'life-classics.c',
  'life-identity.c',
  'life-library.c',
  'life-recognize.c',
)
