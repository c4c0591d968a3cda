#pragma once

#include "engine/walkthrough/life-listing.h"
#include "ui/paint/pictures/life-picture.h"

/* A walkthrough as 16:9 slides, one a step. A copy that owes nothing to the walkthrough it was
 * made from, so it may be painted on any thread. Reference-counted. */
typedef struct _LifeSlides LifeSlides;

/* language is NULL for slides without code. */
LifeSlides *life_slides_new (LifeTrace *trace, guint current_step, const LifeLanguage *language);
LifeSlides *life_slides_ref (LifeSlides *self);
void life_slides_unref (LifeSlides *self);

guint life_slides_get_n_steps (LifeSlides *self);

/* The step that was on show when the slides were made. */
guint life_slides_get_current_step (LifeSlides *self);

/* Paints one slide from (0, 0), width wide and 9/16 of that high. */
void life_slides_paint (
  LifeSlides *self, cairo_t *cr, guint step, const LifePalette *palette, double width);

/* Writes n_steps slides from first_step on. delay is in milliseconds, for a GIF. */
gboolean life_slides_write (LifeSlides *self,
                            guint first_step,
                            guint n_steps,
                            const LifePalette *palette,
                            guint delay,
                            const LifePictureFormat *format,
                            GOutputStream *stream,
                            LifeProgress *progress,
                            GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeSlides, life_slides_unref)
