#pragma once

#include "ui/board/life-board-view.h"
#include "ui/common/life-split-view.h"
#include "ui/walkthrough/life-walkthrough-view.h"
#include "ui/window/life-control-bar.h"
#include "ui/window/life-window.h"

struct _LifeWindow
{
  AdwApplicationWindow parent_instance;

  LifeDocument *document;
  LifeSimulation *simulation; /* the document's */
  LifeProgress *saving;
  gboolean closing;   /* once the save that is under way has succeeded */
  gboolean discarded; /* the user has given up the unsaved work */

  LifeWalkthroughView *walkthrough_view;
  LifeBoardView *board_view;

  GtkWidget *header_bar;
  GtkMenuButton *open_button;
  GtkLabel *title_label;
  LifeSplitView *split_view;
  GtkStack *views;
  LifeControlBar *control_bar;
};

/* life-window.c. name is "walkthrough" or "board". */
void life_window_show_view (LifeWindow *self, const char *name);
gboolean life_window_shows_board (LifeWindow *self);
LifePlayer *life_window_get_player (LifeWindow *self);

/* life-window-actions.c */
void life_window_add_actions (LifeWindow *self);
void life_window_update_actions (LifeWindow *self);

/* life-window-open.c */
void life_window_add_opening (LifeWindow *self);

/* life-window-save.c */
void life_window_add_saving (LifeWindow *self);

/* Whether the window must stay, having asked the user about unsaved work. */
gboolean life_window_hold_close (LifeWindow *self);
