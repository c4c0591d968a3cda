#pragma once

#include <glib.h>

/* What confined programs may read: the system, their own installations, and the files that their
 * commands name. No folder in it holds the home folder. */
typedef struct
{
  GPtrArray *paths;           /* of files and folders, which need not exist */
  GPtrArray *program_folders; /* for PATH */
  char *home;                 /* without links, like the next */
  char *data_folder;
} LifeReach;

/* Starts with the system. */
void life_reach_init (LifeReach *self);
void life_reach_clear (LifeReach *self);

/* Takes each word for a program if it is one in PATH, and for a file if it is a whole path. */
void life_reach_add_command (LifeReach *self, const char *const *words);

/* Takes a file or a folder out again, wherever it lies. The folders above it cannot be listed then.
 */
void life_reach_hide (LifeReach *self, const char *path);

/* Where pip installs a user's own packages, in "lib". */
char *life_reach_get_user_prefix (void);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeReach, life_reach_clear)
