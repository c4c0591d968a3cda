#pragma once

#include <glib.h>

/* Makes the comments of a file readable in a narrow place. All text is valid UTF-8. */

/* Joins the lines of a sentence that was wrapped by hand, and drops needless blank lines. Lists,
 * tables, pictures and links keep their lines. */
char *life_prose_reflow (const char *text);

/* Markup in which addresses that start with http://, https:// or www. are links, and all else is
 * escaped. An address that runs into "…" may have been cut short, and stays text. */
char *life_prose_mark_links (const char *text);
