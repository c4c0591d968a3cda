#pragma once

#include "engine/walkthrough/life-listing.h"
#include "ui/paint/stage/life-pen.h"

/* A walkthrough as slides, one a step. A copy that owes nothing to the walkthrough it was
 * made from, so it may be painted on any thread. Reference-counted. */
typedef struct _LifeSlides LifeSlides;

/* language is NULL for slides without code. */
LifeSlides *life_slides_new (LifeTrace *trace, guint current_step, const LifeLanguage *language);
LifeSlides *life_slides_ref (LifeSlides *self);
void life_slides_unref (LifeSlides *self);

LifeTrace *life_slides_get_trace (LifeSlides *self);

/* The step that was on show when the slides were made. */
guint life_slides_get_current_step (LifeSlides *self);

/* Slides are laid out with type of this size, on a page at least this large. */
#define LIFE_SLIDE_EM 18
#define LIFE_SLIDE_WIDTH 1280
#define LIFE_SLIDE_HEIGHT 720

void
life_slides_paint (LifeSlides *self, const LifePen *pen, guint step, double width, double height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeSlides, life_slides_unref)
