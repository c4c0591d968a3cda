#pragma once

#include "engine/walkthrough/trace/life-trace.h"

/* One row of the table of programming languages. */
typedef struct
{
  const char *id;    /* as life-cli spells it */
  const char *label; /* a proper name */
  const char *never; /* how it spells a condition that is false, and one that is true */
  const char *always;
  gboolean has_tuples;
} LifeLanguage;

/* The table, with a NULL id at its end. The first row is the default. */
const LifeLanguage *life_languages (void);

/* NULL if there is none of that id. */
const LifeLanguage *life_language_find (const char *id);

/* A lesson as source code that runs, for one rule and one kind of edges.
 *
 * It is put together from the sections of data/listings/ID.txt and of parts.txt beside it,
 * beginning with "frame". There:
 *   === NAME LANGUAGE…   begins a section, for those languages or else for all
 *   @NAME A;B            on a line of its own is that section, with A for @1@ and B for @2@
 *   @NAME@               is a section of one line
 *   @survives@ @dies@ @born@   are conditions on n
 *   ## TAG…              ends a line, and names the steps that run it. "TAG+" is a line that goes
 *                        with those. With "?A|B", the line is kept only if A or B holds: a
 *                        language, "dead" or "wrap" edges, the rule "life" or an "other" */
typedef struct _LifeListing LifeListing;

LifeListing *life_listing_new (LifeTrace *trace, const LifeLanguage *language);
void life_listing_free (LifeListing *self);

guint life_listing_get_n_lines (LifeListing *self);
const char *life_listing_get_line (LifeListing *self, guint line);
char *life_listing_to_string (LifeListing *self);

/* The line that runs at that step, or G_MAXUINT. */
guint life_listing_find_line (LifeListing *self, const LifeStep *step);

/* Whether line runs at that step, or belongs with the one that does. */
gboolean life_listing_is_involved (LifeListing *self, guint line, const LifeStep *step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeListing, life_listing_free)
