#pragma once

#include "engine/session/life-session-index.h"

/* Where one window is stored: a folder of its own in the session's, with an index and its boards.
 * It is locked for as long as this lives, so that another running instance leaves it alone. All of
 * this blocks, and is for one thread at a time. */
#define LIFE_TYPE_WINDOW_FOLDER (life_window_folder_get_type ())
G_DECLARE_FINAL_TYPE (LifeWindowFolder, life_window_folder, LIFE, WINDOW_FOLDER, GObject)

/* Nothing is made on disk until it is stored to, so this does not block. */
LifeWindowFolder *life_window_folder_new (const char *session);

/* Whenever this is killed, the folder holds the old window or the new one. Unless all is stored,
 * shortfall says why. */
LifeStored life_window_folder_store (LifeWindowFolder *self,
                                     const LifeWindowState *window,
                                     GError **shortfall);

void life_window_folder_remove (LifeWindowFolder *self);

/* Gives every LifeWindowState in the session that no other instance holds, each with its folder,
 * and never fails. What cannot be read is set aside, and report says why and where to. Otherwise
 * it is set to NULL. */
GPtrArray *life_window_folder_load_all (const char *session, char **report);
