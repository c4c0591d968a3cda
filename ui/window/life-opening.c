#include "ui/window/life-opening.h"

#include "engine/base/life-file.h"
#include "engine/collection/life-collection.h"
#include "ui/common/life-chooser.h"
#include "ui/common/life-notify.h"
#include "ui/files/life-clipboard.h"
#include "ui/window/life-recent-files.h"

#include <glib/gi18n.h>

/* A board up to this size is likely meant for a walkthrough, so it opens in the present view. */
#define SMALL_BOARD_SIDE 16

static gboolean
shows_file_unedited (LifeWindow *window, GFile *file)
{
  const LifeSnapshot *snapshot = life_document_get_snapshot (life_window_get_document (window));

  return file != NULL && snapshot->file != NULL && g_file_equal (snapshot->file, file) &&
         !snapshot->modified;
}

/* NULL if file, which may be NULL, needs a new one. */
static LifeWindow *
find_window_for (LifeWindow *self, GFile *file)
{
  for (GList *link = gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (self)));
       link != NULL; link = link->next)
    if (LIFE_IS_WINDOW (link->data) && shows_file_unedited (link->data, file))
      return link->data;
  return life_document_is_untouched (life_window_get_document (self)) ? self : NULL;
}

static gboolean
is_small (LifeBoard *board)
{
  LifeRect bounds = life_edges_get_bounds (life_board_get_edges (board));

  return MAX (bounds.width, bounds.height) <= SMALL_BOARD_SIDE;
}

/* window is NULL for a new one. */
static void
show_pattern (LifeWindow *self, LifeWindow *window, const LifeSnapshot *snapshot)
{
  const LifePattern *pattern = snapshot->pattern;
  gboolean as_board = life_window_shows_board (self) || !is_small (pattern->board) ||
                      life_board_get_features (pattern->board) != 0;

  if (window != NULL)
    life_document_load_snapshot (life_window_get_document (window), snapshot);
  else
    {
      g_autoptr (LifeDocument) document = life_document_new_for_snapshot (snapshot);

      window = life_window_new (gtk_window_get_application (GTK_WINDOW (self)), document);
    }
  life_window_show_view (window, as_board ? "board" : "walkthrough");
  gtk_window_present (GTK_WINDOW (window));
  life_import_tell_notices (GTK_WIDGET (window), pattern);
}

/* In the Walkthrough, a picture without a name stands for the board that it shows. */
static void
show_text (LifeWindow *self, LifeWindow *window, const LifePattern *read)
{
  g_autoptr (LifePattern) pattern = life_pattern_copy (read);
  g_autoptr (LifeBoard) framed = life_pattern_dup_framed_board (read);

  if (!life_window_shows_board (self) && read->name == NULL && is_small (framed))
    life_pattern_set_board (pattern, framed);

  g_autoptr (LifeSnapshot) snapshot = life_snapshot_new (pattern, NULL, NULL);

  show_pattern (self, window, snapshot);
}

static void
on_imported (GtkWidget *widget, const LifeSnapshot *snapshot)
{
  LifeWindow *self = LIFE_WINDOW (widget);

  show_pattern (self, find_window_for (self, snapshot->file), snapshot);
  life_recent_files_add (snapshot->file);
}

static void
read_file (LifeWindow *self, GFile *file, LifeImported imported)
{
  g_autofree char *name = life_file_get_display_name (file);
  g_autofree char *failure = g_strdup_printf (_ ("Could Not Open “%s”"), name);

  life_import_start (GTK_WIDGET (self), file, NULL, _ ("Opening the pattern"), failure, imported);
}

static void
browse (GtkWidget *self, GFile *place)
{
  if (place == NULL)
    return;

  life_window_browse (LIFE_WINDOW (self), place);
  life_recent_files_add (place);
}

void
life_opening_start (LifeWindow *self, GFile *file)
{
  if (life_collection_suits (file))
    browse (GTK_WIDGET (self), file);
  else
    read_file (self, file, on_imported);
}

static void
on_open_folder (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_chooser_open_folder (self, browse);
}

static void
on_open_archive (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_chooser_open_archive (self, browse);
}

/* Like a click in the sidebar, this can be undone, and keeps unsaved work. */
static void
on_reloaded (GtkWidget *self, const LifeSnapshot *snapshot)
{
  LifeDocument *document = life_window_get_document (LIFE_WINDOW (self));

  life_document_load_snapshot (document, snapshot);
  life_import_tell_notices (self, snapshot->pattern);
}

static void
on_reload (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GFile *file = life_document_get_file (life_window_get_document (self));

  if (file != NULL)
    read_file (self, file, on_reloaded);
}

static void
on_file_chosen (GtkWidget *self, GFile *file)
{
  if (file != NULL)
    life_opening_start (LIFE_WINDOW (self), file);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (life_window_get_shown_practice (self) != NULL)
    life_practice_view_open (life_window_get_shown_practice (self));
  else
    life_chooser_open (self, on_file_chosen);
}

static void
on_open_uri (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  life_opening_start (self, file);
}

/* Like a click in the sidebar, this replaces the board and can be undone. */
static void
on_pasted (GtkWidget *self, const LifeSnapshot *pasted)
{
  show_text (LIFE_WINDOW (self), LIFE_WINDOW (self), pasted->pattern);
}

static void
on_open_clipboard (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_clipboard_paste (self, on_pasted);
}

static void
on_new (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (LifeBoard) board = life_board_new (life_rule_conway (), life_edges_unbounded ());
  g_autoptr (LifePattern) pattern = life_pattern_new (board, NULL);
  g_autoptr (LifeSnapshot) snapshot = life_snapshot_new (pattern, NULL, NULL);

  show_pattern (self, find_window_for (self, NULL), snapshot);
}

static void
on_text_dropped (GtkWidget *self, const LifeSnapshot *dropped)
{
  show_text (LIFE_WINDOW (self), find_window_for (LIFE_WINDOW (self), NULL), dropped->pattern);
}

static gboolean
on_drop (LifeWindow *self, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value))
    life_import_start (GTK_WIDGET (self), NULL, g_value_get_string (value),
                       _ ("Opening the pattern"), _ ("Could Not Open the Dropped Text"),
                       on_text_dropped);
  else
    for (GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
      life_opening_start (self, link->data);
  return TRUE;
}

void
life_opening_attach (LifeWindow *self)
{
  static const GActionEntry entries[] = {
    { "new", on_new },
    { "open", on_open },
    { "open-folder", on_open_folder },
    { "open-archive", on_open_archive },
    { "open-uri", on_open_uri, "s" },
    { "open-clipboard", on_open_clipboard },
    { "reload", on_reload },
  };
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);

  gtk_drop_target_set_gtypes (drop, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}
