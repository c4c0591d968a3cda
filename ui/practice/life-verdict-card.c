#include "ui/practice/life-verdict-card.h"

#include "engine/practice/life-replay.h"
#include "ui/common/life-theme.h"
#include "ui/common/life-widget-style.h"
#include "ui/paint/stage/life-stage-cell.h"
#include "ui/paint/stage/life-stage-layout.h"

#include <glib/gi18n.h>

struct _LifeVerdictCard
{
  AdwBin parent_instance;

  GtkLabel *verdict_title;
  GtkLabel *verdict_text;
  GtkDrawingArea *boards_area;
  GtkWidget *lesson_button;
  GtkLabel *output_heading;
  GtkLabel *output_label;

  LifeVerdict *verdict; /* may be NULL */
  guint n_passes;
};

/* One for each pass, in turn. */
static const struct
{
  const char *lesson;
  const char *text;
} challenges[] = {
  { "state-encoding", N_ ("Next challenge: if you used a copy of the board, do without it.") },
  { "row-buffer", N_ ("Next challenge: make a single pass, and keep only two old rows.") },
  { "live-set",
    N_ ("Next challenge: work from the set of live cells, as an infinite board would need.") },
  { "bit-parallel",
    N_ (
      "Next challenge: pack each row into an integer, and count without a loop over its cells.") },
};

static guint show_lesson_signal;

G_DEFINE_FINAL_TYPE (LifeVerdictCard, life_verdict_card, ADW_TYPE_BIN)

static LifeSlot
get_slot (const LifeValues *values, const LifeValues *expected, LifePoint cell)
{
  int value = values->cells[cell.y * values->columns + cell.x];
  LifeSlot slot = life_slot_for_value (value, FALSE);

  if (expected != NULL && (cell.x >= expected->columns || cell.y >= expected->rows ||
                           value != expected->cells[cell.y * expected->columns + cell.x]))
    return (LifeSlot){ slot.value, LIFE_TONE_WRONG, slot.digits, LIFE_MARK_WRONG };
  return slot;
}

static void
draw_boards (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const LifeVerdict *verdict = LIFE_VERDICT_CARD (data)->verdict;

  if (verdict == NULL || verdict->trial->board == NULL)
    return;

  g_auto (LifePen) pen = life_widget_pen_new (GTK_WIDGET (area), cr);
  g_autoptr (LifeValues) expected = life_values_advance (verdict->trial->board);
  const LifeValues *boards[] = { verdict->trial->board, expected, verdict->trial->got };
  const LifePaneInfo infos[] = { { LIFE_PANE_GRID, _ ("Board") },
                                 { LIFE_PANE_GRID, _ ("Expected") },
                                 { LIFE_PANE_GRID, _ ("Yours") } };
  LifeStageRequest request = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (boards) && boards[i] != NULL; i++)
    request.panes[request.n_panes++] =
      (LifePlaceRequest){ &infos[i], { 0, 0, boards[i]->columns, boards[i]->rows } };

  /* Smaller type lets more of a large board show. */
  pen.em *= MAX (expected->columns, expected->rows) > 4 ? 0.7 : 0.9;

  LifeStageLayout layout = life_stage_layout_new (&request, (LifeSpot){ 0 }, width, height, pen.em);

  for (guint i = 0; i < request.n_panes; i++)
    {
      const LifePlace *place = &layout.places[i];

      life_stage_paint_heading (&pen, &layout, place, infos[i].title, "");
      life_place_paint_axes (place, &pen, TRUE);
      LIFE_FOR_CELLS (cell,
                      life_rect_intersect (life_place_get_cells (place), request.panes[i].grid))
        life_stage_cell_paint (
          life_stage_cell_new (pen.palette, get_slot (boards[i], i == 2 ? expected : NULL, cell)),
          &pen, life_place_get_cell_box (place, life_spot_at (cell)));
    }
}

static gboolean
has_passed (LifeVerdictCard *self)
{
  return self->verdict != NULL && self->verdict->diagnosis.mistake == LIFE_MISTAKE_NONE;
}

static const char *
get_lesson (LifeVerdictCard *self)
{
  if (has_passed (self))
    return challenges[(self->n_passes - 1) % G_N_ELEMENTS (challenges)].lesson;
  return self->verdict != NULL ? life_mistake_get_lesson (self->verdict->diagnosis.mistake) : NULL;
}

static void
on_lesson (LifeVerdictCard *self)
{
  g_signal_emit (self, show_lesson_signal, 0, get_lesson (self),
                 has_passed (self) ? NULL : self->verdict);
}

static void
show_texts (LifeVerdictCard *self, const char *title, const char *text)
{
  g_autofree char *output =
    self->verdict != NULL ? life_verdict_dup_output (self->verdict) : g_strdup ("");
  const LifeValues *board =
    self->verdict != NULL && !has_passed (self) ? self->verdict->trial->board : NULL;

  gtk_label_set_text (self->verdict_title, title);
  life_widget_set_css_class (self->verdict_title, "success", has_passed (self));
  life_widget_set_css_class (self->verdict_title, "error",
                             self->verdict != NULL && !has_passed (self));
  gtk_label_set_text (self->verdict_text, text);
  gtk_widget_set_visible (GTK_WIDGET (self->verdict_text), *text != '\0');
  gtk_widget_set_visible (GTK_WIDGET (self->boards_area), board != NULL);
  gtk_drawing_area_set_content_height (
    self->boards_area,
    board != NULL ? (int) (life_widget_get_em (GTK_WIDGET (self)) * (5 + 1.6 * board->rows)) : 0);
  gtk_widget_queue_draw (GTK_WIDGET (self->boards_area));
  gtk_widget_set_visible (self->lesson_button, get_lesson (self) != NULL);
  gtk_label_set_text (self->output_heading,
                      self->verdict != NULL ? life_verdict_head_output (self->verdict) : "");
  gtk_label_set_text (self->output_label, output);
  gtk_widget_set_visible (GTK_WIDGET (self->output_heading), *output != '\0');
  gtk_widget_set_visible (GTK_WIDGET (self->output_label), *output != '\0');
}

void
life_verdict_card_tell (LifeVerdictCard *self, const char *title, const char *text)
{
  g_clear_pointer (&self->verdict, life_verdict_free);
  show_texts (self, title, text);
}

void
life_verdict_card_show (LifeVerdictCard *self, LifeVerdict *verdict)
{
  g_autofree char *title = life_verdict_word_title (verdict),
                  *details = life_verdict_word_details (verdict);

  g_clear_pointer (&self->verdict, life_verdict_free);
  self->verdict = verdict;
  show_texts (self, title,
              has_passed (self) ? _ (challenges[self->n_passes % G_N_ELEMENTS (challenges)].text)
                                : details);
  self->n_passes += has_passed (self);
}

static void
life_verdict_card_finalize (GObject *object)
{
  g_clear_pointer (&LIFE_VERDICT_CARD (object)->verdict, life_verdict_free);

  G_OBJECT_CLASS (life_verdict_card_parent_class)->finalize (object);
}

static void
life_verdict_card_class_init (LifeVerdictCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = life_verdict_card_finalize;

  show_lesson_signal =
    g_signal_new ("show-lesson", LIFE_TYPE_VERDICT_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-verdict-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeVerdictCard, verdict_title);
  gtk_widget_class_bind_template_child (widget_class, LifeVerdictCard, verdict_text);
  gtk_widget_class_bind_template_child (widget_class, LifeVerdictCard, boards_area);
  gtk_widget_class_bind_template_child (widget_class, LifeVerdictCard, lesson_button);
  gtk_widget_class_bind_template_child (widget_class, LifeVerdictCard, output_heading);
  gtk_widget_class_bind_template_child (widget_class, LifeVerdictCard, output_label);
  gtk_widget_class_bind_template_callback (widget_class, on_lesson);
}

static void
life_verdict_card_init (LifeVerdictCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->boards_area, draw_boards, self, NULL);
  life_theme_watch (GTK_WIDGET (self->boards_area));
}
