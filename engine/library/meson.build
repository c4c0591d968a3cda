engine_sources += files(
  'life-bookmark-folder.c',
  'life-bookmark.c',
  'life-bookmarks.c',
  'life-census.c',
  'life-classics.c',
  'life-collection.c',
  'life-common-objects.c',
  'life-identity.c',
  'life-library.c',
  'life-recognize.c',
)
