#include "ui/practice/life-verdict-card.h"

#include "ui/common/life-wrapping.h"

#include <glib/gi18n.h>

struct _LifeVerdictCard
{
  AdwBin parent_instance;

  GtkLabel *verdict_title;
  GtkLabel *verdict_text;
  GtkWidget *foot;
  GtkLabel *score_label;
  GtkWidget *lesson_button;
  GtkButton *offer_button;
  GtkWidget *outdated_label;
  GtkLabel *output_heading;
  GtkLabel *output_label;

  LifeVerdict *verdict; /* may be NULL */
};

enum
{
  SHOW_LESSON,
  OFFER_TAKEN,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (LifeVerdictCard, life_verdict_card, ADW_TYPE_BIN)

static void
on_lesson (LifeVerdictCard *self)
{
  g_signal_emit (self, signals[SHOW_LESSON], 0, life_verdict_get_lesson (self->verdict),
                 life_verdict_has_example (self->verdict) ? self->verdict : NULL);
}

static void
on_offer (LifeVerdictCard *self)
{
  g_signal_emit (self, signals[OFFER_TAKEN], 0, self->verdict);
}

/* css_class may be NULL. */
static void
tint_title (LifeVerdictCard *self, const char *css_class)
{
  gtk_widget_set_css_classes (GTK_WIDGET (self->verdict_title),
                              (const char *[]){ "verdict-title", css_class, NULL });
}

void
life_verdict_card_tell (LifeVerdictCard *self, const char *title, const char *text)
{
  g_clear_pointer (&self->verdict, life_verdict_free);
  gtk_label_set_text (self->verdict_title, title);
  tint_title (self, NULL);
  life_wrapping_show_text (self->verdict_text, text);
  life_wrapping_show_text (self->output_heading, "");
  life_wrapping_show_text (self->output_label, "");
  gtk_widget_hide (self->foot);
  gtk_widget_hide (self->outdated_label);
}

/* NULL if there is none. */
static char *
word_offer (const LifeVerdict *verdict, gboolean is_own)
{
  const LifeChallenge *next = life_challenge_get_next (verdict->challenge);

  if (verdict->trouble.toolchain != NULL)
    /* Translators: a button. %s is a programming language or a challenge. */
    return g_strdup_printf (_ ("Run as %s"), verdict->trouble.language);
  if (verdict->other_challenge != NULL)
    return g_strdup_printf (_ ("Run as %s"), _ (verdict->other_challenge->title));
  /* Translators: a button. %s is a challenge. */
  return is_own && next != NULL && life_verdict_passes (verdict)
           ? g_strdup_printf (_ ("Next: %s"), _ (next->title))
           : NULL;
}

static void
show_foot (LifeVerdictCard *self, gboolean is_own)
{
  g_autofree char *score = life_verdict_word_score (self->verdict);
  g_autofree char *offer = word_offer (self->verdict, is_own);
  gboolean has_lesson = life_verdict_get_lesson (self->verdict) != NULL;

  gtk_label_set_text (self->score_label, score);
  gtk_widget_set_visible (self->lesson_button, has_lesson);
  gtk_button_set_label (self->offer_button, offer != NULL ? offer : "");
  gtk_widget_set_visible (GTK_WIDGET (self->offer_button), offer != NULL);
  gtk_widget_set_visible (self->foot, *score != '\0' || has_lesson || offer != NULL);
}

void
life_verdict_card_show (LifeVerdictCard *self, LifeVerdict *verdict, gboolean is_own)
{
  g_autofree char *title = life_verdict_word_title (verdict);
  g_autofree char *details = life_verdict_word_details (verdict);
  g_autofree char *output = life_verdict_dup_output (verdict);

  /* Wrong cells are explained beside their pictures. */
  g_autofree char *failure =
    verdict->trial->kind != LIFE_TRIAL_RAN ? life_verdict_word_trial (verdict) : g_strdup ("");
  g_autofree char *text = g_strstrip (g_strjoin ("\n", failure, details, NULL));

  life_verdict_card_tell (self, title, text);
  self->verdict = verdict;
  tint_title (self, life_verdict_passes (verdict)     ? "success"
                    : life_verdict_is_right (verdict) ? "warning"
                                                      : "error");
  show_foot (self, is_own);
  life_wrapping_show_text (self->output_heading,
                           *output != '\0' ? life_verdict_head_output (verdict) : "");
  life_wrapping_show_text (self->output_label, output);
}

void
life_verdict_card_outdate (LifeVerdictCard *self)
{
  gtk_widget_set_visible (self->outdated_label, self->verdict != NULL);
  tint_title (self, NULL);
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

  signals[SHOW_LESSON] =
    g_signal_new ("show-lesson", LIFE_TYPE_VERDICT_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_POINTER);
  signals[OFFER_TAKEN] = g_signal_new ("offer-taken", LIFE_TYPE_VERDICT_CARD, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-verdict-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeVerdictCard, verdict_title);
  gtk_widget_class_bind_template_child (widget_class, LifeVerdictCard, verdict_text);
  gtk_widget_class_bind_template_child (widget_class, LifeVerdictCard, foot);
  gtk_widget_class_bind_template_child (widget_class, LifeVerdictCard, score_label);
  gtk_widget_class_bind_template_child (widget_class, LifeVerdictCard, lesson_button);
  gtk_widget_class_bind_template_child (widget_class, LifeVerdictCard, offer_button);
  gtk_widget_class_bind_template_child (widget_class, LifeVerdictCard, outdated_label);
  gtk_widget_class_bind_template_child (widget_class, LifeVerdictCard, output_heading);
  gtk_widget_class_bind_template_child (widget_class, LifeVerdictCard, output_label);
  gtk_widget_class_bind_template_callback (widget_class, on_lesson);
  gtk_widget_class_bind_template_callback (widget_class, on_offer);
}

static void
life_verdict_card_init (LifeVerdictCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
