engine_sources += files(
  'life-collection-item.c',
  'life-collection.c',
  'life-search-index.c',
  'life-search-text.c',
  'life-skim.c',
)
