#include "ui/tabs/life-page.h"

#include "engine/base/life-abridge.h"
#include "engine/base/life-signal.h"
#include "ui/common/life-banner.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-notify.h"
#include "ui/files/life-clipboard.h"

#include <glib/gi18n.h>

/* So many characters leave the banner about a file on one line. */
#define BANNER_NAME_MAX 32

struct _LifePage
{
  GtkBox parent_instance;

  LifeTab *tab;
  LifeBanner *banner;
  LifeBoardView *view;
};

G_DEFINE_FINAL_TYPE (LifePage, life_page, GTK_TYPE_BOX)

LifeTab *
life_page_get_tab (LifePage *self)
{
  return self->tab;
}

LifeDocument *
life_page_get_document (LifePage *self)
{
  return life_tab_get_document (self->tab);
}

LifeBoardView *
life_page_get_view (LifePage *self)
{
  return self->view;
}

char *
life_page_dup_title (LifePage *self, gboolean is_marked)
{
  LifeDocument *document = life_page_get_document (self);
  g_autofree char *name = life_tab_dup_title (self->tab);

  return g_strconcat (is_marked && life_document_get_modified (document) ? "• " : "", name, NULL);
}

gboolean
life_page_shows_ghost (LifePage *self)
{
  return self->view != NULL && life_board_view_shows_ghost (self->view);
}

void
life_page_present (LifePage *self)
{
  AdwTabView *tab_view =
    ADW_TAB_VIEW (gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_TAB_VIEW));

  adw_tab_view_set_selected_page (tab_view, adw_tab_view_get_page (tab_view, GTK_WIDGET (self)));
  gtk_widget_activate_action (GTK_WIDGET (self), "win.view", "s", "board");
}

static void
note_place (LifePage *self)
{
  if (self->view == NULL)
    return;

  g_autofree char *place = life_canvas_dup_place (life_board_view_get_canvas (self->view));

  life_tab_set_place (self->tab, place);
}

LifeBoardView *
life_page_show (LifePage *self, GActionMap *actions)
{
  g_return_val_if_fail (self->view == NULL, self->view);

  self->view = LIFE_BOARD_VIEW (life_board_view_new (self->tab, actions));

  LifeCanvas *canvas = life_board_view_get_canvas (self->view);

  if (life_tab_get_place (self->tab) != NULL)
    life_canvas_set_place (canvas, life_tab_get_place (self->tab));
  life_signal_follow (canvas, "moved", note_place, self);
  gtk_widget_set_vexpand (GTK_WIDGET (self->view), TRUE);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->view));
  return self->view;
}

void
life_page_hide (LifePage *self)
{
  note_place (self);
  gtk_box_remove (GTK_BOX (self), GTK_WIDGET (g_steal_pointer (&self->view)));
}

static void
show_file_state (LifePage *self)
{
  LifeDocument *document = life_page_get_document (self);
  LifeFileState state = life_document_get_file_state (document);
  g_autofree char *name = life_abridge (life_document_get_title (document), BANNER_NAME_MAX, 1);
  g_autofree char *text = g_strdup_printf (
    state == LIFE_FILE_GONE ? _ ("“%s” has been moved or deleted") : _ ("“%s” has changed on disk"),
    name);

  life_banner_show (self->banner, state != LIFE_FILE_UNCHANGED ? text : NULL,
                    state == LIFE_FILE_GONE ? _ ("_Save") : _ ("Re_load"),
                    state == LIFE_FILE_GONE ? "win.save" : "win.reload");
}

static void
on_run_failed (LifePage *self, const GError *error)
{
  life_dialog_show_error (GTK_WIDGET (self), _ ("Life Had to Stop"), error);
}

static void
on_edit_failed (LifePage *self, const GError *error)
{
  life_dialog_show_error (GTK_WIDGET (self), _ ("The Board Was Not Changed"), error);
}

/* The Undo of a toast is that of the board in sight. */
static gboolean
is_in_sight (LifePage *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self));
}

static void
on_edit_cut_off (LifePage *self, guint64 generation)
{
  g_autofree char *number = life_count_format (generation);
  g_autofree char *text = g_strdup_printf (_ ("Your edit in generation %s was dropped"), number);

  if (is_in_sight (self))
    life_notify_with_undo (GTK_WIDGET (self), text);
}

static void
on_strategy_dropped (LifePage *self, const GError *obstacle)
{
  /* Translators: %s says why another strategy cannot run the board. */
  g_autofree char *text = g_strdup_printf (_ ("Switched to Automatic. %s"), obstacle->message);

  life_notify (GTK_WIDGET (self), text);
}

static void
withdraw_undo (LifePage *self)
{
  if (is_in_sight (self))
    life_notify_withdraw_undo (GTK_WIDGET (self));
}

static void
on_generation_changed (LifePage *self, LifeChange change)
{
  if (change != LIFE_CHANGE_RUN)
    withdraw_undo (self);
}

/* Notes that were typed are an undo step of their own. */
static void
on_described (LifePage *self)
{
  if (life_document_get_snapshot (life_page_get_document (self))->typed != 0)
    withdraw_undo (self);
}

GtkWidget *
life_page_new (LifeTab *tab)
{
  LifePage *self = g_object_new (LIFE_TYPE_PAGE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  LifeDocument *document = life_tab_get_document (tab);
  LifeSimulation *simulation = life_tab_get_simulation (tab);

  self->tab = g_object_ref (tab);
  life_signal_follow (document, "changed", note_place, self);
  life_signal_follow (document, "notify::file", show_file_state, self);
  life_signal_follow (document, "file-seen", show_file_state, self);
  life_signal_follow (simulation, "generation-changed", on_generation_changed, self);
  life_signal_follow (document, "notify::title", on_described, self);
  life_signal_follow (simulation, "work-started", life_notify_progress, self);
  life_signal_follow (simulation, "failed", on_run_failed, self);
  life_signal_follow (simulation, "edit-failed", on_edit_failed, self);
  life_signal_follow (simulation, "edit-cut-off", on_edit_cut_off, self);
  life_signal_follow (simulation, "strategy-dropped", on_strategy_dropped, self);
  life_signal_follow (life_tab_get_editor (tab), "cut", life_clipboard_put_cut, self);
  return GTK_WIDGET (self);
}

static gboolean
life_page_grab_focus (GtkWidget *widget)
{
  LifePage *self = LIFE_PAGE (widget);

  return self->view != NULL && gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
life_page_dispose (GObject *object)
{
  LIFE_PAGE (object)->view = NULL;

  G_OBJECT_CLASS (life_page_parent_class)->dispose (object);
}

static void
life_page_finalize (GObject *object)
{
  g_object_unref (LIFE_PAGE (object)->tab);

  G_OBJECT_CLASS (life_page_parent_class)->finalize (object);
}

static void
life_page_class_init (LifePageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = life_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = life_page_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = life_page_grab_focus;
}

static void
life_page_init (LifePage *self)
{
  self->banner = g_object_new (LIFE_TYPE_BANNER, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->banner));
}
