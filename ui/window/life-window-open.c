#include "ui/window/life-window-private.h"

#include "engine/base/life-job.h"
#include "engine/formats/life-pattern-io.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-notify.h"
#include "ui/export/life-clipboard.h"
#include "ui/window/life-recent-files.h"

#include <glib/gi18n.h>

/* A board up to this size is likely meant for a walkthrough, so it opens in the present view. */
#define SMALL_BOARD_SIDE 16

typedef struct
{
  GFile *file; /* or else text */
  char *text;
  LifePattern *pattern;
} Opening;

static void
opening_free (gpointer data)
{
  Opening *opening = data;

  g_clear_object (&opening->file);
  g_clear_pointer (&opening->pattern, life_pattern_free);
  g_free (opening->text);
  g_free (opening);
}

static gboolean
shows_file_unedited (LifeWindow *window, GFile *file)
{
  const LifeSnapshot *snapshot = life_document_get_snapshot (window->document);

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
  return life_document_is_untouched (self->document) ? self : NULL;
}

static gboolean
is_small (LifeBoard *board)
{
  LifeRect bounds = life_edges_get_bounds (life_board_get_edges (board));

  return MAX (bounds.width, bounds.height) <= SMALL_BOARD_SIDE;
}

static void
tell_notices (LifeWindow *self, const LifePattern *pattern)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < pattern->notices->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n\n" : "", (char *) pattern->notices->pdata[i]);

  /* A toast is gone too soon to read more than a sentence. */
  if (pattern->notices->len > 1)
    life_dialog_tell (GTK_WIDGET (self), _ ("Opened with Changes"), text->str);
  else if (pattern->notices->len == 1)
    life_notify (GTK_WIDGET (self), text->str);
}

/* window is NULL for a new one. */
static void
show_pattern (LifeWindow *self, LifeWindow *window, const LifePattern *pattern, GFile *file)
{
  g_autoptr (LifeSnapshot) snapshot = life_snapshot_new (pattern, NULL, file);
  gboolean as_board = life_window_shows_board (self) || !is_small (pattern->board);

  if (window != NULL)
    life_document_load_snapshot (window->document, snapshot);
  else
    {
      g_autoptr (LifeDocument) document = life_document_new_for_snapshot (snapshot);

      window = life_window_new (gtk_window_get_application (GTK_WINDOW (self)), document);
    }
  life_window_show_view (window, as_board ? "board" : "walkthrough");
  gtk_window_present (GTK_WINDOW (window));
  tell_notices (window, pattern);
}

static gboolean
read_pattern (gpointer data, LifeProgress *progress, GError **error)
{
  Opening *opening = data;

  opening->pattern = opening->file != NULL
                       ? life_pattern_load (opening->file, NULL, progress, error)
                       : life_pattern_parse (opening->text, -1, NULL, progress, error);
  return opening->pattern != NULL;
}

static char *
describe_failure (const Opening *opening)
{
  if (opening->file == NULL)
    return g_strdup (_ ("Could Not Open the Dropped Text"));

  g_autofree char *name = life_file_get_display_name (opening->file);

  return g_strdup_printf (_ ("Could Not Open “%s”"), name);
}

static void
on_pattern_read (gpointer self, gpointer data, const GError *error)
{
  Opening *opening = data;

  if (error != NULL)
    {
      g_autofree char *heading = describe_failure (opening);

      life_dialog_show_error (self, heading, error);
      return;
    }

  show_pattern (self, find_window_for (self, opening->file), opening->pattern, opening->file);
  if (opening->file != NULL)
    life_recent_files_add (opening->file);
}

static void
start_opening (LifeWindow *self, Opening opening)
{
  g_autoptr (LifeProgress) progress = life_job_start (
    self, read_pattern, on_pattern_read, g_memdup2 (&opening, sizeof opening), opening_free);

  life_notify_progress (GTK_WIDGET (self), _ ("Opening the pattern"), progress);
}

void
life_window_open (LifeWindow *self, GFile *file)
{
  start_opening (self, (Opening){ .file = g_object_ref (file) });
}

static void
on_file_chosen (GtkWidget *self, GFile *file)
{
  if (file != NULL)
    life_window_open (LIFE_WINDOW (self), file);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  life_dialog_open (self, on_file_chosen);
}

static void
on_open_uri (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  life_window_open (self, file);
}

/* Like a click in the sidebar, this replaces the board and can be undone. */
static void
on_pasted (GtkWidget *self, const LifePattern *pattern)
{
  show_pattern (LIFE_WINDOW (self), LIFE_WINDOW (self), pattern, NULL);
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

  show_pattern (self, find_window_for (self, NULL), pattern, NULL);
}

static gboolean
on_drop (LifeWindow *self, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value))
    start_opening (self, (Opening){ .text = g_value_dup_string (value) });
  else
    for (GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
      life_window_open (self, link->data);
  return TRUE;
}

void
life_window_add_opening (LifeWindow *self)
{
  static const GActionEntry entries[] = {
    { "new", on_new },
    { "open", on_open },
    { "open-uri", on_open_uri, "s" },
    { "open-clipboard", on_open_clipboard },
  };
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);

  gtk_drop_target_set_gtypes (drop, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}
