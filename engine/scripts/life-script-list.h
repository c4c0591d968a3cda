#pragma once

#include <glib.h>

/* A file that is meant to be run. */
typedef struct
{
  char *path;
  char *name; /* for people */
  gboolean is_executable;
} LifeScriptFile;

/* The user's own folder, which may not exist. */
char *life_scripts_dup_folder (void);

/* A LifeScriptFile for each program in a folder, and for each script there that only lacks the
 * right to be run, in the order of their names. It blocks. */
GArray *life_scripts_list (const char *folder);

/* Whether the system can run a file by itself, without a shell to guess what it is. It blocks. */
gboolean life_script_is_program (const char *path);
