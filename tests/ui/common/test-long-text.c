/* Text from a file or the clipboard keeps its place in every widget, and none of it is lost. */

#include "engine/practice/life-drafts.h"
#include "tests/support/life-test-window.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-notify.h"
#include "ui/practice/life-code-editor.h"

#include <gtksourceview/gtksource.h>

#define REFUSAL "too long for this field"

static char *
repeat (const char *piece, guint count)
{
  GString *text = g_string_new (NULL);

  while (count-- > 0)
    g_string_append (text, piece);
  return g_string_free (text, FALSE);
}

static void
paste_over (const char *text)
{
  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), text);
  life_test_keys ("ctrl+a ctrl+v");
}

static const LifePattern *
get_pattern (GtkWindow *window)
{
  return life_document_get_snapshot (life_test_get_document (window))->pattern;
}

static void
set_notes (GtkWindow *window, const char *name, const char *comments)
{
  g_autoptr (LifePattern) details = life_pattern_new (life_test_get_board (window), name);

  details->author = g_strdup (name);
  details->comments = g_strdup (comments);
  life_document_set_details (life_test_get_document (window), details);
  life_assert_eventually (g_strcmp0 (get_pattern (window)->name, name) == 0);
  life_test_wait_for_frame (GTK_WIDGET (window));
}

static GtkTextBuffer *
find_buffer (const char *id)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (life_test_find (id)));
}

/* GTK, from 4.8 to 4.22, may warn when an edit moves a scrollbar. */
static void
hide_scrollbars (const char *id)
{
  gtk_scrolled_window_set_policy (GTK_SCROLLED_WINDOW (gtk_widget_get_parent (life_test_find (id))),
                                  GTK_POLICY_EXTERNAL, GTK_POLICY_EXTERNAL);
}

static void
assert_is_small (GtkWindow *dialog)
{
  life_test_wait_for_frame (GTK_WIDGET (dialog));
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (dialog)), <=, 720);
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (dialog)), <=, 540);
}

static void
test_names_keep_their_place (void)
{
  GtkWindow *window = life_test_window_open_board (NULL);
  GtkWidget *header = life_test_find ("header_bar");
  int height = gtk_widget_get_height (header);
  g_autofree char *lines = repeat ("line\nline\rline\u2028", 60);
  g_autofree char *word = repeat ("W", 100000);
  const char *names[] = { lines, word };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      set_notes (window, names[i], NULL);
      g_assert_cmpint (gtk_widget_get_height (header), ==, height);
      g_assert_cmpuint (strlen (gtk_window_get_title (window)), <, 200);

      life_notify (GTK_WIDGET (window), names[i]);
      life_dialog_tell (GTK_WIDGET (window), names[i], names[i]);
      assert_is_small (life_test_find_dialog (window));
      gtk_window_destroy (life_test_find_dialog (window));
    }
  life_test_window_close (window);
}

static void
test_details_keep_everything (void)
{
  GtkWindow *window = life_test_window_open ();
  g_autofree char *name = repeat ("name ", 14000), *comments = repeat ("abcdefghij", 20000);
  g_autofree char *edited = g_strconcat ("+", comments, NULL);

  set_notes (window, name, comments);
  life_test_keys ("alt+2 alt+Return");
  assert_is_small (life_test_find_dialog (window));
  life_test_find ("fold_label");

  /* Wrapping is fast only while no run of one style is long. */
  GtkTextIter place;

  gtk_text_buffer_get_iter_at_offset (find_buffer ("comments_view"), &place, 5000);
  gtk_text_iter_forward_to_tag_toggle (&place, NULL);
  g_assert_cmpint (gtk_text_iter_get_offset (&place), <, 5200);

  hide_scrollbars ("comments_view");
  life_test_click ("comments_view");
  life_test_keys ("ctrl+Home plus");
  life_test_click ("accept_button");
  life_assert_eventually (get_pattern (window)->comments[0] == '+');
  g_assert_true (g_str_equal (get_pattern (window)->comments, edited));
  g_assert_true (g_str_equal (get_pattern (window)->name, name));
  g_assert_true (g_str_equal (get_pattern (window)->author, name));
  life_test_window_close (window);
}

static gboolean
editor_has (const char *expected)
{
  g_autofree char *text = life_code_editor_dup_text (LIFE_CODE_EDITOR (life_test_find ("editor")));

  return g_str_equal (text, expected);
}

static gboolean
is_colored (void)
{
  return gtk_source_buffer_get_language (GTK_SOURCE_BUFFER (find_buffer ("text_view"))) != NULL;
}

static void
test_editor (void)
{
  LifeDraft python = { life_challenges, life_toolchain_find ("python") };
  g_autofree char *matrix = repeat ("[0,1],", 3000), *larger = repeat ("[0,1],", 8000);
  g_autofree char *blank = life_draft_load (python, NULL);

  g_assert_true (life_draft_store (python, larger, blank, NULL));

  GtkWindow *window = life_test_window_open ();

  life_test_click ("practice_button");
  hide_scrollbars ("text_view");
  g_assert_true (editor_has (larger));
  g_assert_cmpint (gtk_text_buffer_get_char_count (find_buffer ("text_view")), <, strlen (larger));
  life_test_click ("break_button");
  life_assert_eventually (is_colored ());

  g_autofree char *broken =
    life_code_editor_dup_text (LIFE_CODE_EDITOR (life_test_find ("editor")));
  g_autoptr (GString) joined = g_string_new (broken);

  g_string_replace (joined, ",\n", ",", 0);
  g_assert_true (g_str_equal (joined->str, larger));

  life_test_click ("text_view");
  paste_over (matrix);
  life_assert_eventually (editor_has (matrix));
  g_assert_false (is_colored ());
  paste_over (larger);
  life_assert_eventually (life_test_shows (REFUSAL));
  g_assert_true (editor_has (matrix));
  life_test_keys ("ctrl+a BackSpace");
  life_assert_eventually (editor_has (""));
  g_assert_true (is_colored ());
  life_test_window_close (window);
}

/* Cut off, this would be another board. */
static void
test_entry_refuses_what_it_cannot_hold (void)
{
  GtkWindow *window = life_test_window_open ();
  GtkEditable *entry = GTK_EDITABLE (life_test_find ("board_entry"));
  g_autofree char *before = g_strdup (gtk_editable_get_text (entry));
  g_autofree char *rows = repeat ("O.O\n", 20000);

  life_test_click ("board_entry");
  paste_over (rows);
  life_assert_eventually (life_test_shows (REFUSAL));
  g_assert_cmpstr (gtk_editable_get_text (entry), ==, before);
  life_test_window_close (window);
}

static void
test_step_shows_every_digit (void)
{
  GtkWindow *window = life_test_window_open ();

  life_test_keys ("alt+2");
  g_object_set (life_test_get_simulation (window), "step-size", (guint64) LIFE_GENERATION_MAX,
                NULL);
  life_test_click ("step_button");
  life_test_wait_for_frame (life_test_find ("step_size"));

  GtkEditable *text = gtk_editable_get_delegate (GTK_EDITABLE (life_test_find ("step_size")));
  const char *size = gtk_text_get_placeholder_text (GTK_TEXT (text));
  g_autoptr (PangoLayout) digits = gtk_widget_create_pango_layout (GTK_WIDGET (text), size);
  int width;

  pango_layout_get_pixel_size (digits, &width, NULL);
  g_assert_cmpstr (size, ==, "1152921504606846976");
  g_assert_cmpint (width, <=, gtk_widget_get_width (GTK_WIDGET (text)));
  life_test_window_close (window);
}

int
main (int argc, char **argv)
{
  life_test_window_init (&argc, &argv);
  g_test_add_func ("/long-text/names-keep-their-place", test_names_keep_their_place);
  g_test_add_func ("/long-text/details-keep-everything", test_details_keep_everything);
  g_test_add_func ("/long-text/editor", test_editor);
  g_test_add_func ("/long-text/entry-refuses-what-it-cannot-hold",
                   test_entry_refuses_what_it_cannot_hold);
  g_test_add_func ("/long-text/step-shows-every-digit", test_step_shows_every_digit);
  return g_test_run ();
}
