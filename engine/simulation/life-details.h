#pragma once

#include "engine/formats/life-format.h"

/* What is said about a board. Immutable and reference-counted, so that history can hold it. */
typedef struct
{
  char *name; /* NULL where there is none, like the next three */
  char *author;
  char *comments;
  char *source;    /* where the pattern was taken from, such as "library:acorn" */
  LifeParts typed; /* what the user has set by hand, and a file must therefore hold */
} LifeDetails;

/* With the notes of pattern. Both that and source may be NULL. */
LifeDetails *life_details_new (const LifePattern *pattern, const char *source, LifeParts typed);
LifeDetails *life_details_ref (LifeDetails *self);
void life_details_unref (LifeDetails *self);

/* Makes *place a reference to details, which may be NULL. */
void life_details_assign (LifeDetails **place, LifeDetails *details);

gboolean life_details_have_same_notes (const LifeDetails *a, const LifeDetails *b);

/* Gives pattern these notes in place of its own. */
void life_details_apply (const LifeDetails *self, LifePattern *pattern);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeDetails, life_details_unref)
