#pragma once

#include "engine/document/life-tab.h"

typedef struct _LifeWindowFolder LifeWindowFolder;

/* What one window comes back with at the next launch. It owns all its fields. */
typedef struct
{
  GPtrArray *tabs; /* of LifeTabState; may be empty */
  guint selected;
  LifeSnapshot *lesson; /* the Walkthrough's board, whose source is NULL for Custom; or NULL */
  LifeBoard *custom;    /* or NULL */
  GHashTable *choices;  /* from a name, such as "view", to a string */
  LifeBoard *ghost;     /* cells that follow the pointer in the selected tab, or NULL */
  int width;
  int height;
  gboolean maximized;
  LifeWindowFolder *folder; /* where it was loaded from, or NULL */
} LifeWindowState;

LifeWindowState *life_window_state_new (void);
void life_window_state_free (LifeWindowState *self);

/* An empty array that owns the states put in it. */
GPtrArray *life_window_states_new (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeWindowState, life_window_state_free)
