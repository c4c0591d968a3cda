#pragma once

#include "engine/base/life-span.h"
#include "engine/formats/life-pattern.h"

/* A pattern's name, author and comments, as lines of a file. What a plain line would not bring back
 * the same is quoted as in a shell, $'like\nthis', and a backslash after the quote continues it. */

typedef enum
{
  LIFE_NOTE_NAME,
  LIFE_NOTE_AUTHOR,
  LIFE_NOTE_COMMENT,
  LIFE_N_NOTES,
} LifeNoteKind;

/* What has been read so far. It starts as zeros. */
typedef struct
{
  GString *texts[LIFE_N_NOTES];
  gboolean continued[LIFE_N_NOTES];
  gsize n_bytes;
} LifeNotes;

void life_notes_clear (LifeNotes *self);

/* A second name or author becomes a comment. */
void life_notes_add (LifeNotes *self, LifeNoteKind kind, LifeSpan text);

/* A comment, unless it starts with "Name:" or "Author:". */
void life_notes_add_labeled (LifeNotes *self, LifeSpan text);

/* A whole line that starts with #N, #O, #C, or a bare #. */
void life_notes_add_tagged (LifeNotes *self, LifeSpan line);

/* Moves the notes to pattern, with a notice if there were too many to keep. */
void life_notes_give (LifeNotes *self, LifePattern *pattern);

/* Takes a # with its letter and one blank, and gives the letter. Gives NUL, and takes nothing, if
 * the line starts otherwise. */
char life_notes_take_tag (LifeSpan *line);

/* The lines for a pattern, each starting with the prefix for its kind. */
char *life_notes_format (const LifePattern *pattern, const char *const prefixes[LIFE_N_NOTES]);

/* The same with #N, #O and #C. */
char *life_notes_format_tagged (const LifePattern *pattern);
