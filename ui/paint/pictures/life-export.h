#pragma once

#include "engine/formats/life-format.h"
#include "ui/paint/pictures/life-board-picture.h"
#include "ui/paint/pictures/life-deck.h"

/* A pattern or a walkthrough on its way out, as text or as a picture: what the Export dialog, the
 * clipboard and life-cli have in common. Reference-counted, and not to be changed once shared. */
typedef struct
{
  LifePattern *pattern;
  LifeSlides *slides; /* if not NULL, these are written instead */
  LifeDeckOptions deck;

  const LifeFormat *text_format; /* one of the two formats is NULL */
  const LifePictureFormat *picture_format;

  /* Text heeds area, and slides theme and delay. The earlier boards are references of its own. */
  LifeBoardPictureOptions options;
} LifeExport;

/* Takes a copy of pattern and a reference to slides. Either may be NULL. */
LifeExport *life_export_new (const LifePattern *pattern, LifeSlides *slides);
LifeExport *life_export_ref (LifeExport *self);
void life_export_unref (LifeExport *self);

/* Looks in both tables of formats. FALSE if neither writes one of that id. */
gboolean life_export_set_format (LifeExport *self, const char *id);

/* What the text would lose of its rule, its edges and those parts, or NULL. */
char *life_export_describe_loss (const LifeExport *self, LifeParts parts);

/* The pages, if it has slides. */
LifeDeck *life_export_dup_deck (const LifeExport *self, GError **error);

/* A LifeWriteFunc, whose data is a LifeExport. Blocks; may run on any thread. */
gboolean
life_export_write (GOutputStream *stream, gpointer data, LifeProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeExport, life_export_unref)
