#include "ui/compare/life-compare-row.h"

#include "engine/analysis/life-comparison-words.h"
#include "ui/common/life-theme.h"

#include <glib/gi18n.h>
#include <math.h>

#define BLOCK_GAP 3
#define BLOCK_RADIUS 3
#define GROWTH_MILLISECONDS 400

struct _LifeCompareRow
{
  GtkGrid parent_instance;

  GtkLabel *title;
  GtkSpinner *spinner;
  GtkLabel *speed;
  GtkDrawingArea *bar;
  GtkLabel *details;
  GtkImage *agreement_icon;
  GtkLabel *agreement;

  const LifeStrategy *strategy;
  LifeSpeedScale scale;
  double magnitude; /* the logarithm of the speed */
  double grown;     /* how much of the bar shows, from 0 to 1 */
  gboolean has_timing;
  AdwAnimation *growth;
};

G_DEFINE_FINAL_TYPE (LifeCompareRow, life_compare_row, GTK_TYPE_GRID)

static void
draw_bar (GtkDrawingArea *bar, cairo_t *cr, int width, int height, gpointer data)
{
  LifeCompareRow *self = data;
  const LifePalette *palette = life_theme_get_palette ();
  int n_blocks = (int) (self->scale.high - self->scale.low);
  double pitch = (double) (width + BLOCK_GAP) / MAX (n_blocks, 1);

  if (gtk_widget_get_direction (GTK_WIDGET (bar)) == GTK_TEXT_DIR_RTL)
    cairo_transform (cr, &(cairo_matrix_t){ .xx = -1, .yy = 1, .x0 = width });

  for (int i = 0; i < n_blocks; i++)
    life_add_rounded_rectangle (cr, round (i * pitch), 0,
                                round ((i + 1) * pitch) - round (i * pitch) - BLOCK_GAP, height,
                                BLOCK_RADIUS);
  cairo_clip (cr);
  life_set_source_color (cr, life_color_fade (palette->text, 0.1));
  cairo_paint (cr);

  life_set_source_color (cr, palette->alive);
  cairo_rectangle (cr, 0, 0, self->grown * (self->magnitude - self->scale.low) * pitch, height);
  cairo_fill (cr);
}

static void
set_grown (double grown, gpointer data)
{
  LifeCompareRow *self = data;

  self->grown = grown;
  gtk_widget_queue_draw (GTK_WIDGET (self->bar));
}

static void
life_compare_row_dispose (GObject *object)
{
  g_clear_object (&LIFE_COMPARE_ROW (object)->growth);
  gtk_widget_dispose_template (GTK_WIDGET (object), LIFE_TYPE_COMPARE_ROW);

  G_OBJECT_CLASS (life_compare_row_parent_class)->dispose (object);
}

static void
life_compare_row_class_init (LifeCompareRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_compare_row_dispose;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-compare-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeCompareRow, title);
  gtk_widget_class_bind_template_child (widget_class, LifeCompareRow, spinner);
  gtk_widget_class_bind_template_child (widget_class, LifeCompareRow, speed);
  gtk_widget_class_bind_template_child (widget_class, LifeCompareRow, bar);
  gtk_widget_class_bind_template_child (widget_class, LifeCompareRow, details);
  gtk_widget_class_bind_template_child (widget_class, LifeCompareRow, agreement_icon);
  gtk_widget_class_bind_template_child (widget_class, LifeCompareRow, agreement);
}

static void
life_compare_row_init (LifeCompareRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->bar, draw_bar, self, NULL);
  life_theme_watch (GTK_WIDGET (self->bar));

  self->growth =
    adw_timed_animation_new (GTK_WIDGET (self), 0, 1, GROWTH_MILLISECONDS,
                             adw_callback_animation_target_new (set_grown, self, NULL));
}

LifeCompareRow *
life_compare_row_new (const LifeStrategy *strategy)
{
  LifeCompareRow *self = g_object_new (LIFE_TYPE_COMPARE_ROW, NULL);

  self->strategy = strategy;
  return self;
}

void
life_compare_row_show_status (LifeCompareRow *self, const char *status, gboolean is_busy)
{
  gtk_label_set_text (self->title, _ (self->strategy->label));
  gtk_label_set_text (self->speed, status);
  gtk_label_set_text (self->details, "");
  gtk_label_set_text (self->agreement, "");
  gtk_image_clear (self->agreement_icon);
  gtk_spinner_set_spinning (self->spinner, is_busy);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), is_busy);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), TRUE);
  adw_animation_reset (self->growth);
  self->has_timing = FALSE;
}

static void
show_figures (LifeCompareRow *self, const LifeTiming *timing)
{
  g_autofree char *title = life_strategy_describe (timing->strategy, timing->working);
  g_autofree char *number = life_format_rate (life_timing_get_speed (timing));
  g_autofree char *count = life_count_format (timing->generations);
  g_autofree char *memory = g_format_size_full (timing->bytes, G_FORMAT_SIZE_IEC_UNITS);
  /* Translators: a measured speed such as "0.52" or "48,100". */
  g_autofree char *speed = g_strdup_printf (_ ("%s generations a second"), number);
  g_autofree char *work = g_strdup_printf (
    /* Translators: a number, then an amount such as "1.5 MiB". */
    ngettext ("%s generation, using %s", "%s generations, using %s", timing->generations), count,
    memory);
  g_autofree char *details =
    g_strjoin ("\n", work, timing->error != NULL ? timing->error->message : NULL, NULL);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->speed, speed);
  gtk_label_set_text (self->details, details);
  self->magnitude = log10 (life_timing_get_speed (timing));
  adw_animation_play (self->growth);
}

static void
show_agreement (LifeCompareRow *self, LifeAgreement agreement)
{
  gboolean agrees = agreement == LIFE_AGREEMENT_AGREES;
  const char *classes[] = { agrees ? "success" : "error", NULL };

  gtk_label_set_text (self->agreement, life_agreement_get_label (agreement));
  gtk_image_set_from_icon_name (self->agreement_icon,
                                agrees ? "object-select-symbolic" : "dialog-warning-symbolic");
  gtk_widget_set_css_classes (GTK_WIDGET (self->agreement_icon), classes);
}

void
life_compare_row_show_timing (LifeCompareRow *self, const LifeTiming *timing)
{
  if (!self->has_timing)
    {
      life_compare_row_show_status (self, _ ("Cannot run"), FALSE);
      if (timing->has_run)
        show_figures (self, timing);
      else
        gtk_label_set_text (self->details, timing->error->message);
      gtk_widget_set_visible (GTK_WIDGET (self->bar), timing->has_run);
    }

  self->has_timing = TRUE;
  if (timing->agreement != LIFE_AGREEMENT_UNCHECKED)
    show_agreement (self, timing->agreement);
}

void
life_compare_row_set_scale (LifeCompareRow *self, LifeSpeedScale scale)
{
  self->scale = scale;
  gtk_widget_queue_draw (GTK_WIDGET (self->bar));
}
