#include "ui/practice/life-verdict-card.h"

#include "ui/common/life-widget-style.h"
#include "ui/common/life-wrapping.h"
#include "ui/practice/life-values-picture.h"

#include <glib/gi18n.h>

struct _LifeVerdictCard
{
  AdwBin parent_instance;

  GtkLabel *verdict_title;
  GtkLabel *verdict_text;
  GtkFlowBox *boards_box;
  GtkWidget *lesson_button;
  GtkWidget *outdated_label;
  GtkLabel *output_heading;
  GtkLabel *output_label;

  LifeVerdict *verdict; /* may be NULL */
  guint n_passes;
  gboolean has_counted; /* this code is among n_passes */
};

typedef struct
{
  const char *lesson;
  const char *text;
} Challenge;

/* One for each solution that passes, in turn. */
static const Challenge challenges[] = {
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

static void
show_boards (LifeVerdictCard *self, const LifeTrial *trial)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->boards_box))) != NULL)
    gtk_flow_box_remove (self->boards_box, child);
  gtk_widget_set_visible (GTK_WIDGET (self->boards_box), trial != NULL && trial->board != NULL);
  if (trial == NULL || trial->board == NULL)
    return;

  g_autoptr (LifeValues) expected = life_values_advance (trial->board);
  double em = life_widget_get_em (GTK_WIDGET (self));

  gtk_flow_box_append (self->boards_box,
                       life_values_picture_new (_ ("Board"), trial->board, NULL, em));
  gtk_flow_box_append (self->boards_box,
                       life_values_picture_new (_ ("Expected"), expected, NULL, em));
  if (trial->got != NULL)
    gtk_flow_box_append (self->boards_box,
                         life_values_picture_new (_ ("Yours"), trial->got, expected, em));
}

static gboolean
has_passed (LifeVerdictCard *self)
{
  return self->verdict != NULL && self->verdict->diagnosis.mistake == LIFE_MISTAKE_NONE;
}

static const Challenge *
get_challenge (LifeVerdictCard *self)
{
  return &challenges[(self->n_passes - 1) % G_N_ELEMENTS (challenges)];
}

static const char *
get_lesson (LifeVerdictCard *self)
{
  if (has_passed (self))
    return get_challenge (self)->lesson;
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

  gtk_widget_hide (self->outdated_label);
  gtk_label_set_text (self->verdict_title, title);
  life_widget_set_css_class (self->verdict_title, "success", has_passed (self));
  life_widget_set_css_class (self->verdict_title, "error",
                             self->verdict != NULL && !has_passed (self));
  life_wrapping_set_text (self->verdict_text, text);
  gtk_widget_set_visible (GTK_WIDGET (self->verdict_text), *text != '\0');
  show_boards (self, has_passed (self) || self->verdict == NULL ? NULL : self->verdict->trial);
  gtk_widget_set_visible (self->lesson_button, get_lesson (self) != NULL);
  gtk_label_set_text (self->output_heading,
                      self->verdict != NULL ? life_verdict_head_output (self->verdict) : "");
  life_wrapping_set_text (self->output_label, output);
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
  self->n_passes += has_passed (self) && !self->has_counted;
  self->has_counted = has_passed (self);
  show_texts (self, title, has_passed (self) ? _ (get_challenge (self)->text) : details);
}

void
life_verdict_card_outdate (LifeVerdictCard *self)
{
  self->has_counted = FALSE;
  gtk_widget_set_visible (self->outdated_label, self->verdict != NULL);
  gtk_widget_remove_css_class (GTK_WIDGET (self->verdict_title), "success");
  gtk_widget_remove_css_class (GTK_WIDGET (self->verdict_title), "error");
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
  gtk_widget_class_bind_template_child (widget_class, LifeVerdictCard, boards_box);
  gtk_widget_class_bind_template_child (widget_class, LifeVerdictCard, lesson_button);
  gtk_widget_class_bind_template_child (widget_class, LifeVerdictCard, outdated_label);
  gtk_widget_class_bind_template_child (widget_class, LifeVerdictCard, output_heading);
  gtk_widget_class_bind_template_child (widget_class, LifeVerdictCard, output_label);
  gtk_widget_class_bind_template_callback (widget_class, on_lesson);
}

static void
life_verdict_card_init (LifeVerdictCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
