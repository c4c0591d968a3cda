#pragma once

#include <gtk/gtk.h>

/* Brings the windows back at a launch, and from then on stores them soon after every change. */
#define LIFE_TYPE_SESSION (life_session_get_type ())
G_DECLARE_FINAL_TYPE (LifeSession, life_session, LIFE, SESSION, GObject)

/* The application must outlive it. */
LifeSession *life_session_new (GtkApplication *application);

/* Presents a window and opens files from it. The first call restores the session beforehand. */
void life_session_launch (LifeSession *self, GFile **files, int n_files);

/* Quits once every window is stored. If that fails, they are closed in turn, which asks. */
void life_session_quit (LifeSession *self);
