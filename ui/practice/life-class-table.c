#include "ui/practice/life-class-table.h"

#include "engine/base/life-abridge.h"
#include "engine/practice/life-submission.h"
#include "ui/common/life-widget-style.h"

#include <glib/gi18n.h>

#define CELL_CHARACTERS_MAX 200
#define WIDE_CHARACTERS 16

typedef enum
{
  COLUMN_SOLUTION,
  COLUMN_LANGUAGE,
  COLUMN_SCORE,
  COLUMN_SPACE,
  COLUMN_RESULT,
} GradeColumn;

static LifeSpace
get_space (const LifeSubmission *submission)
{
  return submission->verdict != NULL ? submission->verdict->space : LIFE_SPACE_UNKNOWN;
}

static char *
word_cell (const LifeSubmission *submission, GradeColumn column)
{
  switch (column)
    {
    case COLUMN_SOLUTION:
      return g_strdup (submission->title);
    case COLUMN_LANGUAGE:
      return g_strdup (life_submission_get_language (submission));
    case COLUMN_SCORE:
      return life_submission_word_score (submission);
    case COLUMN_SPACE:
      return g_strdup (life_space_get_label (get_space (submission)));
    case COLUMN_RESULT:
    default:
      return life_submission_word_result (submission);
    }
}

/* What orders a column before its text does. */
static int
rank (const LifeSubmission *submission, GradeColumn column)
{
  if (column == COLUMN_SCORE)
    return submission->verdict != NULL ? (int) submission->verdict->n_right : -1;
  if (column == COLUMN_SPACE)
    return (int) get_space (submission);
  if (column != COLUMN_RESULT || life_submission_is_wrong (submission))
    return 0;
  return submission->is_stray ? 3 : life_submission_passes (submission) ? 2 : 1;
}

static int
compare_rows (gconstpointer a, gconstpointer b, gpointer data)
{
  const LifeSubmission *one = a, *other = b;
  GradeColumn column = GPOINTER_TO_UINT (data);
  int order = rank (one, column) - rank (other, column);

  if (order == 0 && column != COLUMN_SOLUTION)
    {
      g_autofree char *text = word_cell (one, column), *other_text = word_cell (other, column);

      order = g_utf8_collate (text, other_text);
    }
  return order != 0 ? order : strcmp (one->order, other->order);
}

static gboolean
on_query_tooltip (GtkLabel *label, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (label));
  return pango_layout_is_ellipsized (gtk_label_get_layout (label));
}

static gboolean
is_wide (GradeColumn column)
{
  return column == COLUMN_SOLUTION || column == COLUMN_RESULT;
}

static void
on_setup (gpointer data, GtkListItem *item)
{
  GradeColumn column = GPOINTER_TO_UINT (data);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL);

  if (is_wide (column))
    g_object_set (label, "ellipsize",
                  column == COLUMN_SOLUTION ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_END,
                  "width-chars", WIDE_CHARACTERS, "max-width-chars", WIDE_CHARACTERS, "has-tooltip",
                  TRUE, NULL);
  life_widget_set_css_class (label, "numeric", column == COLUMN_SCORE);
  g_signal_connect (label, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
  gtk_list_item_set_child (item, label);
}

static void
on_bind (gpointer data, GtkListItem *item)
{
  GradeColumn column = GPOINTER_TO_UINT (data);
  const LifeSubmission *submission = gtk_list_item_get_item (item);
  GtkWidget *label = gtk_list_item_get_child (item);
  g_autofree char *text = word_cell (submission, column);
  g_autofree char *brief = life_abridge (text, CELL_CHARACTERS_MAX, 1);

  gtk_label_set_text (GTK_LABEL (label), brief);
  life_widget_set_css_class (label, "dim-label", submission->is_stray);
  life_widget_set_css_class (label, "success",
                             column == COLUMN_RESULT && life_submission_passes (submission));
}

static GtkColumnViewColumn *
create_column (const char *title, GradeColumn number)
{
  gpointer data = GUINT_TO_POINTER (number);
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkSorter) sorter = GTK_SORTER (gtk_custom_sorter_new (compare_rows, data, NULL));

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (on_setup), data);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_bind), data);

  GtkColumnViewColumn *column = gtk_column_view_column_new (title, factory);

  gtk_column_view_column_set_sorter (column, sorter);
  gtk_column_view_column_set_expand (column, is_wide (number));
  return column;
}

void
life_class_table_fill (GtkColumnView *view, GListModel *submissions, GMenu *sort_menu)
{
  const char *titles[] = { _ ("Solution"), _ ("Language"), _ ("Boards Right"), _ ("Extra Space"),
                           _ ("Result") };
  GtkSortListModel *sorted = gtk_sort_list_model_new (
    g_object_ref (submissions), g_object_ref (gtk_column_view_get_sorter (view)));
  g_autoptr (GtkNoSelection) rows = gtk_no_selection_new (G_LIST_MODEL (sorted));

  for (guint i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      g_autoptr (GtkColumnViewColumn) column = create_column (titles[i], i);
      g_autofree char *action = g_strdup_printf ("class.sort(%u)", i);

      gtk_column_view_append_column (view, column);
      g_menu_append (sort_menu, titles[i], action);
      if (i == COLUMN_SOLUTION)
        gtk_column_view_sort_by_column (view, column, GTK_SORT_ASCENDING);
    }
  gtk_column_view_set_model (view, GTK_SELECTION_MODEL (rows));
}
