#pragma once

#include "engine/document/life-window-state.h"

/* The windows as they were, in a folder. docs/saving.md describes the format, which every later
 * version must read. It blocks, and is for one thread at a time. */
#define LIFE_TYPE_SESSION_STORE (life_session_store_get_type ())
G_DECLARE_FINAL_TYPE (LifeSessionStore, life_session_store, LIFE, SESSION_STORE, GObject)

LifeSessionStore *life_session_store_new (const char *folder);

/* Gives every LifeWindowState that can be read, and never fails. If anything could not be, the
 * whole folder is set aside, and report says why and where to. Otherwise it is set to NULL. */
GPtrArray *life_session_store_load (LifeSessionStore *self, char **report);

/* All or nothing: whenever this is killed, the folder holds the old windows or the new ones. */
gboolean life_session_store_save (LifeSessionStore *self, GPtrArray *windows, GError **error);
