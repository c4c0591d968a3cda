#pragma once

#include "engine/session/life-board-folder.h"
#include "engine/session/life-window-state.h"

/* The key file that lists stored windows and names their boards. Every later version must read it.
 * All of this blocks.
 *
 * [Window N]
 *   width, height, maximized, sheets (their number)
 *   ghost, custom                 board files, if there are any: the cells that follow the pointer,
 *                                 and the Walkthrough's Custom
 *   choice-view, choice-sidebar-page
 *   choice-walkthrough-strategy, choice-walkthrough-speed
 *   choice-walkthrough-step       a number, or "end" once the generation is committed
 *   choice-folder, -folder-file   a URI, and a path in it that is escaped likewise
 *
 * [Window N Sheet M] is one tab, and [Window N Lesson] the Walkthrough's board.
 *   selected, preview, choice-strategy, choice-speed, choice-step-size
 *   choice-camera                 the middle cell and the cell size
 *   board, start, first           board files: on show, as last loaded or edited, and where
 *                                 rewinding leads if that is further back
 *   in-file                       read the file in place of those
 *   name, author, comments, source (a sidebar entry), unsaved
 *   typed                         set in Details: 2 position, 4 generation, 8 notes
 *   file (a URI), file-format, file-generation, file-notices
 *   file-tag (its MD5), file-compressed, file-extras (it holds more than is written back),
 *   file-edits (the user has saved work in it)
 *
 * [Session] comes last, so that a file that was cut short has no version.
 *   windows (1 or 0), version
 *
 * Version 2 has no lesson and no custom. Its last sheet is the one on show in every view, and that
 * sheet's choices are in the window's group.
 *
 * Version 1 also lists all windows, and lacks first, typed, in-file and the last four keys about
 * the file. Without a file-tag, the first Save asks. */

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
