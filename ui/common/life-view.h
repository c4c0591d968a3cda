#pragma once

#include "engine/simulation/life-player.h"

#include <gtk/gtk.h>

/* What a view brings to the window while it is on show. The view owns it all, and any may be NULL.
 */
typedef struct
{
  const char *title;
  GSimpleActionGroup *actions;      /* they become the window's */
  GSimpleActionGroup *page_actions; /* likewise, for what it shows at present */
  GMenuModel *menu;                 /* its part of the main menu */
  GtkWidget *header_start;
  GtkWidget *header_end;
  GtkWidget *sidebar;
  LifePlayer *player;     /* for the control bar */
  GtkWidget *toast_area;  /* toasts stay within its width, at its foot */
  GtkWidget *toast_floor; /* or above this, which must not be covered */
} LifeViewParts;

/* One of the window's views, which is a widget.
 *
 * Signals:
 *   parts-changed ()
 *   state-changed ()   something that is stored for the next launch has changed
 *   chosen ()          the user is done with its sidebar */
#define LIFE_TYPE_VIEW (life_view_get_type ())
G_DECLARE_INTERFACE (LifeView, life_view, LIFE, VIEW, GtkWidget)

struct _LifeViewInterface
{
  GTypeInterface parent_interface;

  LifeViewParts (*get_parts) (LifeView *self);
  void (*bind_settings) (LifeView *self, GSettings *settings);
  void (*set_presenting) (LifeView *self, gboolean presenting); /* may be NULL */
};

/* Asked only of the view on show, so that the others need not make their parts. */
LifeViewParts life_view_get_parts (LifeView *self);

/* Keeps its preferences in settings. */
void life_view_bind_settings (LifeView *self, GSettings *settings);

/* In full screen, a view is a clean stage. */
void life_view_set_presenting (LifeView *self, gboolean presenting);

/* For implementations. */
void life_view_emit_parts_changed (gpointer self);
void life_view_emit_state_changed (gpointer self);
void life_view_emit_chosen (gpointer self);
