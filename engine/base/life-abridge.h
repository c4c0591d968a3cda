#pragma once

#include <glib.h>

/* Shorter forms of a text from a file or the clipboard, for showing. All text is valid UTF-8. */

/* At most max_characters, with "…" for the middle if that does not fit, so that a sentence keeps
 * both ends around a long name. Line breaks become spaces if there would be more than max_lines,
 * and other control characters always do. */
char *life_abridge (const char *text, guint max_characters, guint max_lines);

/* One line, for a title or a row. */
char *life_abridge_name (const char *name);

/* How much a field can hold, in bytes, of which a tab takes eight. */
typedef struct
{
  gsize length;
  gsize line_length;
} LifeRoom;

gboolean life_room_holds (LifeRoom self, const char *text);

/* For editing a text that may not fit: its start, and this sign for the rest if there is any. */
#define LIFE_FOLD_SIGN "⋯"
char *life_room_fold (LifeRoom self, const char *text);

/* What has been made of the folded text, with the rest in place of its sign. */
char *life_room_unfold (LifeRoom self, const char *text, const char *edited);
