#include "ui/tabs/life-details-dialog.h"

#include "engine/base/life-signal.h"
#include "engine/board/life-board-edit.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-fields.h"
#include "ui/common/life-wrapping.h"
#include "ui/workarounds/life-text-view.h"

#include <glib/gi18n.h>

struct _LifeDetailsDialog
{
  AdwWindow parent_instance;

  LifeDocument *document;
  LifePattern *shown; /* has the notes whole, where a field has only their start */
  gboolean has_typed_notes;

  GtkEditable *name_row;
  GtkEditable *author_row;
  GtkTextView *comments_view;
  GtkWidget *fold_label;
  GtkEditable *generation_row;
  GtkEditable *left_row;
  GtkEditable *top_row;
  GtkLabel *mistake_label;
};

G_DEFINE_FINAL_TYPE (LifeDetailsDialog, life_details_dialog, ADW_TYPE_WINDOW)

static gboolean
read_number (LifeDetailsDialog *self, GtkEditable *row, gint64 least, gint64 most, gint64 *number)
{
  if (life_count_parse (gtk_editable_get_text (row), number) && *number >= least && *number <= most)
    return TRUE;

  g_autofree char *mistake = g_strdup_printf (
    /* Translators: the first is the title of a field, such as "Generation". */
    _ ("“%s” must be a whole number from %lld to %lld."),
    adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)), (long long) least, (long long) most);

  gtk_label_set_text (self->mistake_label, mistake);
  gtk_widget_set_visible (GTK_WIDGET (self->mistake_label), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (row));
  return FALSE;
}

static LifeBoard *
read_board (LifeDetailsDialog *self, LifeBoard *board)
{
  LifeEdges edges = life_board_get_edges (board);
  LifePoint zero = life_edges_get_zero (edges);
  LifeRect room = life_rect_move (life_edges_get_bounds (edges), -zero.x, -zero.y);
  LifeRect box = life_board_get_box (board);
  gint64 generation, left, top;

  if (!read_number (self, self->generation_row, 0, LIFE_GENERATION_MAX, &generation) ||
      !read_number (self, self->left_row, room.x, room.x + room.width - box.width, &left) ||
      !read_number (self, self->top_row, room.y, room.y + room.height - box.height, &top))
    return NULL;

  g_autoptr (LifeBoard) moved =
    life_board_translate (board, zero.x + left - box.x, zero.y + top - box.y);

  return life_board_with_generation (moved, generation);
}

static const char *
or_nothing (const char *text)
{
  return text != NULL ? text : "";
}

static char *
read_note (gpointer field, LifeRoom room, const char *note)
{
  g_autofree char *text = NULL;

  g_object_get (field, "text", &text, NULL);
  return life_room_unfold (room, or_nothing (note), text);
}

static void
on_accepted (LifeDetailsDialog *self)
{
  LifeSimulation *simulation = life_document_get_simulation (self->document);
  g_autoptr (LifeBoard) board = read_board (self, life_simulation_get_board (simulation));

  if (board == NULL)
    return;

  g_autoptr (LifePattern) details = life_pattern_new (board, NULL);

  details->name = read_note (self->name_row, LIFE_ENTRY_ROOM, self->shown->name);
  details->author = read_note (self->author_row, LIFE_ENTRY_ROOM, self->shown->author);
  details->comments = read_note (gtk_text_view_get_buffer (self->comments_view),
                                 LIFE_TEXT_VIEW_ROOM, self->shown->comments);
  life_document_set_details (self->document, details);
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_notes_changed (LifeDetailsDialog *self)
{
  self->has_typed_notes = TRUE;
}

static void
on_escape_answered (GtkWidget *self, const char *response)
{
  if (g_str_equal (response, "apply"))
    on_accepted (LIFE_DETAILS_DIALOG (self));
  else if (g_str_equal (response, "discard"))
    gtk_window_close (GTK_WINDOW (self));
}

/* Unlike the Cancel button, Escape is easily pressed out of habit. */
static gboolean
escape (GtkWidget *self, GVariant *arguments, gpointer data)
{
  const LifeResponse responses[] = {
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "apply", _ ("_Apply"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };

  if (LIFE_DETAILS_DIALOG (self)->has_typed_notes)
    life_dialog_ask (self, _ ("Apply the Changes?"), _ ("What you typed is lost otherwise."),
                     responses, on_escape_answered);
  else
    gtk_window_close (GTK_WINDOW (self));
  return TRUE;
}

static void
life_details_dialog_finalize (GObject *object)
{
  g_clear_object (&LIFE_DETAILS_DIALOG (object)->document);
  g_clear_pointer (&LIFE_DETAILS_DIALOG (object)->shown, life_pattern_free);

  G_OBJECT_CLASS (life_details_dialog_parent_class)->finalize (object);
}

static void
life_details_dialog_class_init (LifeDetailsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = life_details_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-details-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeDetailsDialog, name_row);
  gtk_widget_class_bind_template_child (widget_class, LifeDetailsDialog, author_row);
  gtk_widget_class_bind_template_child (widget_class, LifeDetailsDialog, comments_view);
  gtk_widget_class_bind_template_child (widget_class, LifeDetailsDialog, fold_label);
  gtk_widget_class_bind_template_child (widget_class, LifeDetailsDialog, generation_row);
  gtk_widget_class_bind_template_child (widget_class, LifeDetailsDialog, left_row);
  gtk_widget_class_bind_template_child (widget_class, LifeDetailsDialog, top_row);
  gtk_widget_class_bind_template_child (widget_class, LifeDetailsDialog, mistake_label);
  gtk_widget_class_bind_template_callback (widget_class, on_accepted);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, escape, NULL);
}

static void
life_details_dialog_init (LifeDetailsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  life_text_view_keep_drawn (self->comments_view);
  life_fields_guard_text_view (self->comments_view);
  life_wrapping_follow (gtk_text_view_get_buffer (self->comments_view));
}

static void
show_number (GtkEditable *row, gint64 number)
{
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, number);

  gtk_editable_set_text (row, text);
}

static void
show_board (LifeDetailsDialog *self, LifeBoard *board)
{
  LifeRect box = life_board_get_box (board);
  gboolean empty = life_rect_is_empty (box);
  LifePoint zero = life_edges_get_zero (life_board_get_edges (board));

  show_number (self->generation_row, (gint64) life_board_get_generation (board));
  show_number (self->left_row, empty ? 0 : box.x - zero.x);
  show_number (self->top_row, empty ? 0 : box.y - zero.y);
  gtk_widget_set_sensitive (GTK_WIDGET (self->left_row), !empty);
  gtk_widget_set_sensitive (GTK_WIDGET (self->top_row), !empty);
}

static void
show_note (LifeDetailsDialog *self, gpointer field, LifeRoom room, const char *note)
{
  g_autofree char *text = life_room_fold (room, or_nothing (note));

  g_object_set (field, "text", text, NULL);
  life_signal_follow (field, "changed", on_notes_changed, self);
  if (!life_room_holds (room, or_nothing (note)))
    gtk_widget_set_visible (self->fold_label, TRUE);
}

void
life_details_dialog_present (GtkWindow *parent, LifeDocument *document)
{
  LifeDetailsDialog *self = g_object_new (LIFE_TYPE_DETAILS_DIALOG, NULL);
  const LifePattern *pattern = life_document_get_snapshot (document)->pattern;

  self->document = g_object_ref (document);
  self->shown = life_pattern_copy (pattern);
  show_note (self, self->name_row, LIFE_ENTRY_ROOM, pattern->name);
  show_note (self, self->author_row, LIFE_ENTRY_ROOM, pattern->author);
  show_board (self, pattern->board);
  gtk_widget_grab_focus (GTK_WIDGET (self->name_row));
  life_dialog_present (GTK_WINDOW (self), parent);

  /* Only now has the view a width. Before, it would wrap them after every letter. */
  show_note (self, gtk_text_view_get_buffer (self->comments_view), LIFE_TEXT_VIEW_ROOM,
             pattern->comments);
}
