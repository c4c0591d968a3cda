paint_sources += files(
  'life-animation.c',
  'life-board-frame.c',
  'life-board-picture.c',
  'life-closing-page.c',
  'life-deck.c',
  'life-export.c',
  'life-gif.c',
  'life-indexed-image.c',
  'life-picture-writer.c',
  'life-picture.c',
  'life-slides.c',
  'life-worksheet.c',
)
paint_deps += dependency('cgif', version: '>= 0.3', include_type: 'system')
