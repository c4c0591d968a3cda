#pragma once

#include <gtk/gtk.h>

/* Brings the windows back at a launch, and from then on stores them soon after every change. */
#define LIFE_TYPE_SESSION (life_session_get_type ())
G_DECLARE_FINAL_TYPE (LifeSession, life_session, LIFE, SESSION, GObject)

/* The application must outlive it. */
LifeSession *life_session_new (GtkApplication *application);

/* Presents a window and opens files from it. The first call restores the session beforehand. */
void life_session_launch (LifeSession *self, GFile **files, int n_files);

/* Stores what has changed without the usual delay. */
void life_session_flush (LifeSession *self);

/* Quits once every window has done what it was asked, and is stored. One whose unsaved work cannot
 * be stored is closed first, which asks. */
void life_session_quit (LifeSession *self);

/* The same after the main loop has ended. It returns when there is nothing left to wait for. */
void life_session_finish (LifeSession *self);
