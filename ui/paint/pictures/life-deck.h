#pragma once

#include "ui/paint/pictures/life-picture.h"
#include "ui/paint/pictures/life-slides.h"

typedef enum
{
  LIFE_DECK_ALL,
  LIFE_DECK_KEY, /* the first step of each kind */
  LIFE_DECK_RANGE,
  LIFE_DECK_WORKSHEET,
} LifeDeckKind;

typedef struct
{
  LifeDeckKind kind;
  guint first_step; /* of a range, with both included */
  guint last_step;
  gboolean has_closing_page;
  int width; /* of a slide; 0 for the usual size */
  int height;
} LifeDeckOptions;

/* The pages that have been chosen of a walkthrough, as a picture. */
typedef struct _LifeDeck LifeDeck;

/* delay is in milliseconds, for an animation. */
LifeDeck *life_deck_new (LifeSlides *slides,
                         const LifeDeckOptions *options,
                         const LifePictureFormat *format,
                         const LifePalette *palette,
                         guint delay,
                         GError **error);
void life_deck_free (LifeDeck *self);

const LifePicture *life_deck_get_frames (LifeDeck *self);

gboolean life_deck_options_include (const LifeDeckOptions *self, LifeTrace *trace, guint step);
/* Such as "1920x1080". */
gboolean life_deck_parse_size (const char *text, LifeDeckOptions *options);

#define LIFE_DECK_SIDE_MIN 160

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeDeck, life_deck_free)
