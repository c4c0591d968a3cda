#include "ui/board/life-census-page.h"

#include "engine/analysis/life-census.h"
#include "engine/base/life-error.h"
#include "engine/base/life-job.h"
#include "engine/base/life-signal.h"
#include "engine/library/life-names.h"
#include "engine/strategies/table/life-strategy-table.h"
#include "ui/sidebar/life-thumbnail.h"

#include <glib/gi18n.h>

/* More kinds than this are summed up in a line. */
#define ROWS_MAX 200

/* So that a stroke is counted when it is over, and not at each of its cells. */
#define QUIET_MS 300

typedef struct
{
  LifeBoard *board;
  LifeRect area;
  guint64 onset; /* of a gun or a puffer, or 0 */
  LifeCensus *census;
  gboolean has_settled;
} CensusJob;

struct _LifeCensusPage
{
  AdwBin parent_instance;

  GtkLabel *census_title;
  GtkLabel *census_summary;
  GtkSpinner *spinner;
  GtkListBox *census_list;

  LifeCanvas *canvas;
  LifeIdentifier *identifier;
  LifeProgress *job;
  guint quiet_timer;
  LifeCensus *census;
  int found_row; /* and the place of it that was shown last */
  guint found_place;
};

G_DEFINE_FINAL_TYPE (LifeCensusPage, life_census_page, ADW_TYPE_BIN)

static LifeSimulation *
get_simulation (LifeCensusPage *self)
{
  return life_editor_get_simulation (life_canvas_get_editor (self->canvas));
}

static void
forget (LifeCensusPage *self)
{
  life_progress_abandon (&self->job);
  g_clear_handle_id (&self->quiet_timer, g_source_remove);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->census_list, 0)) != NULL;)
    gtk_list_box_remove (self->census_list, GTK_WIDGET (row));
  g_clear_pointer (&self->census, life_census_free);
  life_canvas_outline (self->canvas, NULL, 0);
  self->found_row = -1;
}

static LifeBoard *
dup_sample (gpointer entry)
{
  return life_board_ref (((LifeCensusEntry *) entry)->sample);
}

static char *
describe_rarity (const LifeCensusEntry *entry)
{
  g_autofree char *number = life_count_format ((LifeCount) (entry->rarity + 0.5));

  /* Translators: how rare an object is among those that random patterns leave. */
  return entry->rarity > 0 ? g_strdup_printf (_ ("1 in %s from soups"), number) : NULL;
}

static GtkWidget *
create_row (LifeCensusEntry *entry)
{
  g_autofree char *name = life_census_entry_describe (entry);
  g_autofree char *rarity = describe_rarity (entry);
  g_autofree char *count = life_count_format (entry->places->len);
  g_autofree char *label = g_strdup_printf ("%s: %s", name, count);
  GtkWidget *box = life_thumbnail_new_with_texts (dup_sample, entry, name, rarity);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "focus-on-click", FALSE,
                                 "tooltip-text", entry->apgcode, NULL);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", count, "margin-end", 6, "css-classes",
                                (const char *[]){ "heading", "numeric", NULL }, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  return row;
}

static char *
summarize (const LifeCensus *census, gboolean has_settled)
{
  g_autofree char *count = life_count_format (census->n_objects);
  g_autofree char *generation = life_count_format (life_board_get_generation (census->board));
  GString *text = g_string_new (NULL);

  g_string_printf (
    text,
    ngettext ("%s object at generation %s.", "%s objects at generation %s.", census->n_objects),
    count, generation);
  if (!has_settled)
    g_string_append (g_string_append_c (text, ' '),
                     _ ("The board does not settle, so they are counted as they stand then."));
  if (census->entries->len > ROWS_MAX)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("These are the %u commonest kinds."),
                            ROWS_MAX);
  if (census->n_objects > 0)
    g_string_append (g_string_append_c (text, ' '),
                     _ ("Click a kind to find it, and again for the next."));
  return g_string_free (text, FALSE);
}

static gboolean
take_census (CensusJob *counting, LifeProgress *progress, GError **error)
{
  LifeLookahead lookahead = { life_strategy_get_default (), .generations = LIFE_CENSUS_GENERATIONS,
                              .progress = progress };
  g_autoptr (LifeBoard) board = life_board_isolate (counting->board, counting->area);

  guint64 generation = life_board_get_generation (board);
  g_autoptr (GError) obstacle = NULL;

  counting->census = life_census_take (board, &lookahead, &obstacle);
  counting->has_settled = counting->census != NULL;
  if (counting->has_settled)
    return TRUE;
  if (!g_error_matches (obstacle, LIFE_ERROR, LIFE_ERROR_LIMIT))
    {
      g_propagate_error (error, g_steal_pointer (&obstacle));
      return FALSE;
    }

  /* What a collision has left beside a gun that still fires is worth counting too. */
  g_autoptr (LifeBoard) later = life_lookahead_advance (
    &lookahead, board, MAX (counting->onset, generation) - generation, error);

  counting->census = later != NULL ? life_census_take_now (later, &lookahead, error) : NULL;
  return counting->census != NULL;
}

static gboolean
run_counting (gpointer data, LifeProgress *progress, GError **error)
{
  CensusJob *counting = data;

  if (!take_census (counting, progress, error))
    return FALSE;
  life_name_census (counting->census);
  return TRUE;
}

static void
counting_free (gpointer data)
{
  g_autofree CensusJob *counting = data;

  life_board_unref (counting->board);
  g_clear_pointer (&counting->census, life_census_free);
}

static void
show_counting (gpointer owner, gpointer data, const GError *error)
{
  LifeCensusPage *self = owner;
  CensusJob *counting = data;
  g_autofree char *text =
    error == NULL ? summarize (counting->census, counting->has_settled) : g_strdup (error->message);

  g_clear_object (&self->job);
  gtk_spinner_stop (self->spinner);
  gtk_label_set_text (self->census_summary, text);
  self->census = g_steal_pointer (&counting->census);
  for (guint i = 0; error == NULL && i < MIN (self->census->entries->len, ROWS_MAX); i++)
    gtk_list_box_append (self->census_list, create_row (self->census->entries->pdata[i]));
}

static void
show_waiting (LifeCensusPage *self)
{
  forget (self);
  gtk_label_set_text (self->census_summary, _ ("Running the board until it settles…"));
  gtk_spinner_start (self->spinner);
}

void
life_census_page_count (LifeCensusPage *self)
{
  LifeEditor *editor = life_canvas_get_editor (self->canvas);
  CensusJob *counting = g_new0 (CensusJob, 1);

  show_waiting (self);
  counting->board = life_board_ref (life_editor_get_board (editor));
  counting->area = life_editor_get_subject (editor);
  if (life_rect_is_empty (counting->area) &&
      life_identifier_get_state (self->identifier) == LIFE_IDENTIFIER_DONE)
    counting->onset = life_identity_get_onset (life_identifier_get_identity (self->identifier));
  gtk_label_set_text (self->census_title, life_rect_is_empty (counting->area)
                                            ? _ ("Census")
                                            : _ ("Census of the Selection"));
  self->job = life_job_start (self, run_counting, show_counting, counting, counting_free);
}

static void
count_after_quiet (gpointer self)
{
  LIFE_CENSUS_PAGE (self)->quiet_timer = 0;
  life_census_page_count (self);
}

static void
on_generation_changed (LifeCensusPage *self, LifeChange change)
{
  if (change == LIFE_CHANGE_RUN || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  show_waiting (self);
  self->quiet_timer = g_timeout_add_once (QUIET_MS, count_after_quiet, self);
}

/* Only now is it known from when on the wreckage beside a gun lies still. */
static void
on_identified (LifeCensusPage *self)
{
  const LifeOutcome *outcome = &life_identifier_get_identity (self->identifier)->outcome;

  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && self->found_row < 0 &&
      outcome->growth.period > 0 &&
      life_identifier_get_state (self->identifier) == LIFE_IDENTIFIER_DONE)
    life_census_page_count (self);
}

static void
find_object (LifeCensusPage *self, GtkListBoxRow *row)
{
  int position = gtk_list_box_row_get_index (row);
  const LifeCensusEntry *entry = self->census->entries->pdata[position];
  guint64 generation = life_board_get_generation (self->census->board);

  self->found_place =
    position == self->found_row ? (self->found_place + 1) % entry->places->len : 0;
  self->found_row = position;
  life_simulation_go_to (get_simulation (self), generation);
  life_canvas_outline (self->canvas, entry->places, generation);
  life_canvas_look_at (self->canvas, g_array_index (entry->places, LifeRect, self->found_place));
}

static void
close_page (LifeCensusPage *self)
{
  g_signal_emit_by_name (self, "closed");
}

static void
life_census_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (life_census_page_parent_class)->map (widget);
  life_census_page_count (LIFE_CENSUS_PAGE (widget));
}

static void
life_census_page_unmap (GtkWidget *widget)
{
  life_progress_abandon (&LIFE_CENSUS_PAGE (widget)->job);
  g_clear_handle_id (&LIFE_CENSUS_PAGE (widget)->quiet_timer, g_source_remove);
  GTK_WIDGET_CLASS (life_census_page_parent_class)->unmap (widget);
}

static void
life_census_page_finalize (GObject *object)
{
  LifeCensusPage *self = LIFE_CENSUS_PAGE (object);

  life_progress_abandon (&self->job);
  g_clear_pointer (&self->census, life_census_free);
  g_clear_object (&self->canvas);
  g_clear_object (&self->identifier);

  G_OBJECT_CLASS (life_census_page_parent_class)->finalize (object);
}

static void
life_census_page_class_init (LifeCensusPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = life_census_page_finalize;
  widget_class->map = life_census_page_map;
  widget_class->unmap = life_census_page_unmap;

  g_signal_new_class_handler ("closed", LIFE_TYPE_CENSUS_PAGE, G_SIGNAL_RUN_LAST,
                              G_CALLBACK (forget), NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-census-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeCensusPage, census_title);
  gtk_widget_class_bind_template_child (widget_class, LifeCensusPage, census_summary);
  gtk_widget_class_bind_template_child (widget_class, LifeCensusPage, spinner);
  gtk_widget_class_bind_template_child (widget_class, LifeCensusPage, census_list);
  gtk_widget_class_bind_template_callback (widget_class, close_page);
  gtk_widget_class_bind_template_callback (widget_class, find_object);
  gtk_widget_class_bind_template_callback (widget_class, life_census_page_count);
}

static void
life_census_page_init (LifeCensusPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
life_census_page_new (LifeCanvas *canvas, LifeIdentifier *identifier)
{
  LifeCensusPage *self = g_object_new (LIFE_TYPE_CENSUS_PAGE, NULL);

  self->canvas = g_object_ref (canvas);
  self->identifier = g_object_ref (identifier);
  life_signal_follow (identifier, "changed", on_identified, self);
  life_signal_follow (get_simulation (self), "generation-changed", on_generation_changed, self);
  return GTK_WIDGET (self);
}
