#pragma once

#include <gio/gio.h>

/* What a file's name says about its content. */

/* Whether it ends in ".gz". */
gboolean life_file_name_is_compressed (const char *name);

/* In lower case, without the dot or a ".gz" after it. Empty if there is none. */
char *life_file_name_get_extension (const char *name);

/* Without either. */
char *life_file_name_get_stem (const char *name);

/* Fails if the desktop would take a file of this name for anything but plain text. Ask this about
 * a name that matches no format, before writing the one whose extension is usual_extension. */
gboolean
life_file_name_check_neutral (const char *name, const char *usual_extension, GError **error);

/* Sets the error of that check, and returns FALSE. */
gboolean life_file_name_refuse (const char *name, const char *usual_extension, GError **error);
