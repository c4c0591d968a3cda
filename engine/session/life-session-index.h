#pragma once

#include "engine/session/life-board-folder.h"
#include "engine/session/life-window-state.h"

/* The key file that lists stored windows and names their boards. docs/saving.md describes the
 * format, which every later version must read. All of this blocks. */

/* How much of a window has been stored, from the best to the worst. */
typedef enum
{
  LIFE_STORED_ALL,
  LIFE_STORED_WORK, /* all that the user has made, but not the board that it has run to */
  LIFE_STORED_PART, /* unsaved work is missing */
} LifeStored;

/* Writes the boards of window, which may be NULL for none, and gives the index of them. A board
 * that cannot be written costs the others nothing: shortfall is then the first cause. */
char *life_session_index_write (const LifeWindowState *window,
                                LifeBoardFolder *boards,
                                LifeStored *stored,
                                GError **shortfall);

/* Adds each LifeWindowState that can be read to windows, and sets damage if anything cannot. FALSE
 * if the index itself cannot. */
gboolean life_session_index_read (const char *path,
                                  LifeBoardFolder *boards,
                                  GPtrArray *windows,
                                  GError **damage);
