#include "ui/paint/pictures/life-slides.h"

#include "engine/walkthrough/life-narration.h"
#include "engine/walkthrough/life-wording.h"
#include "ui/paint/stage/life-stage.h"

#include <glib/gi18n.h>

/* Slides are laid out at this size, and scaled. */
#define WIDTH 1280
#define HEIGHT 720
#define EM 18
#define PADDING 20
#define RADIUS 14

/* An animation is for a web page, and so a little smaller. */
#define ANIMATION_WIDTH 960

static const cairo_rectangle_t header_box = { 36, 24, 1208, 44 };
static const cairo_rectangle_t stage_box = { 36, 80, 764, 454 };
static const cairo_rectangle_t narration_box = { 36, 544, 764, 152 };
static const cairo_rectangle_t neighbors_box = { 824, 80, 420, 150 };
static const cairo_rectangle_t rules_box = { 824, 242, 420, 112 };
static const cairo_rectangle_t code_box = { 824, 366, 420, 330 };

struct _LifeSlides
{
  LifeTrace *trace;
  LifeListing *listing;
  guint current_step;
};

typedef struct
{
  LifePen pen;
  LifeMoment moment;
  const LifeStep *step;
  LifeNarration narration;
} Slide;

LifeSlides *
life_slides_new (LifeTrace *trace, guint current_step, const LifeLanguage *language)
{
  LifeSlides *self = g_atomic_rc_box_new0 (LifeSlides);

  self->trace = life_trace_ref (trace);
  self->listing = language != NULL ? life_listing_new (trace, language) : NULL;
  self->current_step = current_step;
  return self;
}

LifeSlides *
life_slides_ref (LifeSlides *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  LifeSlides *self = data;

  g_clear_pointer (&self->trace, life_trace_unref);
  g_clear_pointer (&self->listing, life_listing_free);
}

void
life_slides_unref (LifeSlides *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

guint
life_slides_get_n_steps (LifeSlides *self)
{
  return life_trace_get_last (self->trace) + 1;
}

guint
life_slides_get_current_step (LifeSlides *self)
{
  return self->current_step;
}

static void
paint_card (const LifePen *pen, cairo_rectangle_t box)
{
  life_pen_fill (pen, box, RADIUS, pen->palette->card);
  life_pen_outline (pen, box, RADIUS, pen->palette->line, 1.5, 0);
}

/* Returns where the next thing may begin. */
static double
paint_badge (const LifePen *pen, const char *text, double x, LifeColor color)
{
  LifeTextStyle style = { pen->palette->text, EM * 0.85, .bold = TRUE, .yalign = 0.5 };
  cairo_rectangle_t box = { x, header_box.y + 6, life_pen_measure (pen, text, style).width + 2 * EM,
                            header_box.height - 12 };

  life_pen_fill (pen, box, box.height / 2, life_color_mix (pen->palette->background, color, 0.2));
  life_pen_write (pen, text, x + EM, box.y + box.height / 2, style);
  return x + box.width + EM / 2.0;
}

static void
paint_header (const Slide *slide)
{
  const LifePen *pen = &slide->pen;
  const LifePalette *palette = pen->palette;
  const LifeApproach *approach = life_trace_get_approach (slide->moment.trace);
  g_autofree char *position =
    g_strdup_printf ("%u / %u", slide->moment.step, life_trace_get_last (slide->moment.trace));
  double y = header_box.y + header_box.height / 2, right = header_box.x + header_box.width;
  double x =
    header_box.x + EM +
    life_pen_write (pen, _ (approach->label), header_box.x, y,
                    (LifeTextStyle){ palette->text, EM * 1.55, .bold = TRUE, .yalign = 0.5 })
      .width;

  x = paint_badge (pen, slide->narration.generation, x, palette->alive);
  x = paint_badge (pen, slide->narration.badge, x,
                   approach->is_mistake ? palette->wrong : palette->highlight);
  right =
    life_pen_write (pen, position, right, y,
                    (LifeTextStyle){ palette->text, .mono = TRUE, .xalign = 1, .yalign = 0.5 })
      .x -
    EM;
  life_pen_write (pen, slide->narration.cost, right, y,
                  (LifeTextStyle){ palette->dim_text, EM * 0.85, .xalign = 1, .yalign = 0.5,
                                   .squeezed = right - x });
}

static void
paint_stage (const Slide *slide)
{
  const LifePen *pen = &slide->pen;
  LifeTrace *trace = slide->moment.trace;
  gboolean is_excerpt = life_trace_get_scope (trace).is_excerpt;
  double height = stage_box.height - (is_excerpt ? EM : 0);
  LifeStageLayout layout =
    life_stage_lay_out (trace, life_spot_at (slide->step->cell), stage_box.width, height, EM);

  cairo_save (pen->cr);
  cairo_translate (pen->cr, stage_box.x, stage_box.y);
  life_stage_paint (pen, &layout, slide->moment);
  if (is_excerpt)
    {
      g_autofree char *place = life_narrate_excerpt (trace);

      life_pen_write (
        pen, place, 0, height,
        (LifeTextStyle){ pen->palette->dim_text, EM * 0.8, .squeezed = stage_box.width });
    }
  cairo_restore (pen->cr);
}

static void
paint_narration (const Slide *slide)
{
  const LifePen *pen = &slide->pen;
  cairo_rectangle_t inner = life_box_grow (narration_box, -PADDING);
  LifeTextStyle title = { pen->palette->text, EM * 1.45, .bold = TRUE, .yalign = 0.5,
                          .squeezed = inner.width };
  LifeTextStyle text = { pen->palette->text, EM * 1.25, .width = inner.width };
  double top = 2 * EM;

  while (text.size > EM / 2.0 && life_pen_measure (pen, slide->narration.text, text).height >
                                   inner.height - top + PADDING / 2.0)
    text.size--;

  paint_card (pen, narration_box);
  life_pen_write (pen, slide->narration.title, inner.x, inner.y + EM * 0.7, title);
  life_pen_write (pen, slide->narration.text, inner.x, inner.y + top, text);
}

static void
paint_neighbors (const Slide *slide)
{
  const LifePen *pen = &slide->pen;
  const LifePalette *palette = pen->palette;
  cairo_rectangle_t inner = life_box_grow (neighbors_box, -PADDING + 4);
  double x = inner.x + inner.height + EM, room = inner.x + inner.width - x;

  paint_card (pen, neighbors_box);
  life_stage_paint_neighbors (pen, slide->moment, inner.x, inner.y, inner.height);
  life_pen_write (pen, slide->narration.cell_heading, x, inner.y,
                  (LifeTextStyle){ palette->dim_text, EM * 0.9, .bold = TRUE, .squeezed = room });
  if (life_step_has_neighbors (slide->step))
    {
      g_autofree char *count = g_strdup_printf ("%u", slide->step->neighbors);
      cairo_rectangle_t box =
        life_pen_write (pen, count, x, inner.y + EM * 2.6,
                        (LifeTextStyle){ palette->text, EM * 2.3, .bold = TRUE, .yalign = 0.5 });

      /* Translators: follows a number of neighbors, as in "3 live". */
      life_pen_write (pen, ngettext ("live", "live", slide->step->neighbors),
                      x + box.width + EM / 2.0, inner.y + EM * 3,
                      (LifeTextStyle){ palette->dim_text, .yalign = 0.5 });
    }
  life_pen_write (pen, slide->narration.cell_note, x, inner.y + EM * 1.5,
                  (LifeTextStyle){ palette->dim_text, EM * 0.85, .width = room });
  life_pen_write (pen, slide->narration.assignment, x, inner.y + EM * 4,
                  (LifeTextStyle){ palette->text, .bold = TRUE, .mono = TRUE, .squeezed = room });
  life_pen_write (pen, slide->narration.counters, x, inner.y + inner.height,
                  (LifeTextStyle){ palette->dim_text, EM * 0.8, .yalign = 1, .squeezed = room });
}

static LifeColor
get_fate_color (const LifePalette *palette, LifeFate fate)
{
  if (life_fate_is_alive (fate))
    return palette->born;
  return fate == LIFE_FATE_DIES ? palette->dying : palette->dim_text;
}

static void
paint_rules (const Slide *slide)
{
  const LifePen *pen = &slide->pen;
  const LifePalette *palette = pen->palette;
  LifeRule rule = life_board_get_rule (life_trace_get_board (slide->moment.trace));
  cairo_rectangle_t row = life_box_grow (rules_box, -8);

  paint_card (pen, rules_box);
  row.height /= LIFE_N_RULE_LINES;
  for (int i = 0; i < LIFE_N_RULE_LINES; i++)
    {
      g_auto (LifeRuleLine) line = life_rule_line_new (rule, i);
      gboolean lit = i == life_rule_line_at (slide->step);
      LifeTextStyle style = { lit ? palette->text : palette->dim_text, EM * 0.95, .bold = lit,
                              .xalign = 1, .yalign = 0.5 };
      double x = row.x + 12, y = row.y + row.height / 2;

      if (lit)
        life_pen_fill (pen, row, 8,
                       life_color_fade (get_fate_color (palette, slide->step->fate), 0.18));
      style.squeezed =
        life_pen_write (pen, line.outcome, row.x + row.width - 12, y, style).x - x - EM;
      style.color = palette->text;
      style.xalign = 0;
      life_pen_write (pen, line.condition, x, y, style);
      row.y += row.height;
    }
}

static void
paint_code (const Slide *slide, LifeListing *listing)
{
  const LifePen *pen = &slide->pen;
  cairo_rectangle_t row = life_box_grow (code_box, -8);
  LifeTextStyle style = { pen->palette->text, .mono = TRUE, .yalign = 0.5,
                          .squeezed = row.width - 24 };
  guint first, last;

  life_listing_get_main_lines (listing, &first, &last);
  row.height = MIN ((row.height - 1.5 * EM) / (last - first + 1), 1.35 * EM);
  style.size = MIN (row.height * 0.78, EM * 0.8);

  paint_card (pen, code_box);
  for (guint line = first; line <= last; line++)
    {
      if (line == life_listing_find_line (listing, slide->step))
        life_pen_fill (pen, row, 6, life_color_fade (pen->palette->highlight, 0.25));
      life_pen_write (pen, life_listing_get_line (listing, line), row.x + 12,
                      row.y + row.height / 2, style);
      row.y += row.height;
    }

  style.color = pen->palette->dim_text;
  life_pen_write (pen, slide->narration.variables, row.x + 12, code_box.y + code_box.height - EM,
                  style);
}

void
life_slides_paint (
  LifeSlides *self, cairo_t *cr, guint step, const LifePalette *palette, double width)
{
  cairo_save (cr);
  cairo_scale (cr, width / WIDTH, width / WIDTH);

  Slide slide = { life_pen_new (cr, palette, NULL, EM),
                  { self->trace, step, 1 },
                  life_trace_get_step (self->trace, step),
                  life_narrate (self->trace, step) };

  life_pen_fill (&slide.pen, (cairo_rectangle_t){ 0, 0, WIDTH, HEIGHT }, 0, palette->background);
  paint_header (&slide);
  paint_stage (&slide);
  paint_narration (&slide);
  paint_neighbors (&slide);
  paint_rules (&slide);
  if (self->listing != NULL)
    paint_code (&slide, self->listing);

  life_narration_clear (&slide.narration);
  life_pen_clear (&slide.pen);
  cairo_restore (cr);
}

typedef struct
{
  LifeSlides *slides;
  guint first_step;
  const LifePalette *palette;
  int width;
} Show;

static gboolean
paint_frame (cairo_t *cr, guint frame, gpointer data, GError **error)
{
  const Show *show = data;

  life_slides_paint (show->slides, cr, show->first_step + frame, show->palette, show->width);
  return TRUE;
}

gboolean
life_slides_write (LifeSlides *self,
                   guint first_step,
                   guint n_steps,
                   const LifePalette *palette,
                   guint delay,
                   const LifePictureFormat *format,
                   GOutputStream *stream,
                   LifeProgress *progress,
                   GError **error)
{
  g_return_val_if_fail (first_step + n_steps <= life_slides_get_n_steps (self), FALSE);

  Show show = { self, first_step, palette,
                life_picture_format_is_animated (format) ? ANIMATION_WIDTH : WIDTH };
  LifePicture picture = {
    .width = show.width,
    .height = show.width * HEIGHT / WIDTH,
    .n_frames = n_steps,
    .delay = delay,
    .title = _ (life_trace_get_approach (self->trace)->label),
    .paint = paint_frame,
    .data = &show,
  };

  return life_picture_write (&picture, format, stream, progress, error);
}
