#include "ui/paint/stage/life-stage.h"

#include "ui/paint/stage/life-stage-cell.h"

#include <glib/gi18n.h>
#include <math.h>

/* The part of a count step in which the marker glides. The neighbors light up in the rest. */
#define GLIDE 0.35

typedef enum
{
  ROLE_BOARD,
  ROLE_COPY,
  ROLE_TRUTH,
} Role;

typedef struct
{
  const LifePen *pen;
  const LifePalette *palette;
  LifeMoment moment;
  LifeTrace *trace;
  const LifeApproach *approach;
  const LifeStep *step;
  const LifeStep *previous;
  double eased; /* the whole way through the step */
  double glide; /* the marker's way */
} Scene;

static double
ease (double amount)
{
  amount = CLAMP (amount, 0, 1);
  return amount * amount * (3 - 2 * amount);
}

double
life_moment_get_glide (LifeMoment self)
{
  return ease (self.progress / GLIDE);
}

static Scene
scene_new (const LifePen *pen, LifeMoment moment)
{
  return (Scene){
    .pen = pen,
    .palette = pen->palette,
    .moment = moment,
    .trace = moment.trace,
    .approach = life_trace_get_approach (moment.trace),
    .step = life_trace_get_step (moment.trace, moment.step),
    .previous = life_trace_get_step (moment.trace, MAX (moment.step, 1) - 1),
    .eased = ease (moment.progress),
    .glide = life_moment_get_glide (moment),
  };
}

guint
life_moment_get_count (LifeMoment self)
{
  const LifeStep *step = life_trace_get_step (self.trace, self.step);

  if (step->phase != LIFE_PHASE_COUNT || self.progress >= 1)
    return step->neighbors;
  return (guint) ceil (MAX (self.progress - GLIDE, 0) / (1 - GLIDE) * step->neighbors);
}

static gboolean
is_lit (const Scene *scene, int place)
{
  guint rank = 0;

  for (int earlier = 0; earlier < place; earlier++)
    rank += life_trace_counted (scene->trace, scene->step, earlier);
  return life_trace_counted (scene->trace, scene->step, place) &&
         rank < life_moment_get_count (scene->moment);
}

static gboolean
is_near (LifeTrace *trace, const LifeStep *step, LifePoint cell)
{
  for (int place = 0; place < LIFE_N_PLACES; place++)
    {
      LifePoint neighbor = life_trace_get_neighbor (trace, step->cell, place);

      if (neighbor.x == cell.x && neighbor.y == cell.y)
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_read (const Scene *scene, Role role)
{
  return role == (life_approach_has_copy (scene->approach) ? ROLE_COPY : ROLE_BOARD);
}

/* Less so on a board than on its copy, since what has been written there must stay clear. */
static double
get_dimming (const Scene *scene, Role role, LifePoint cell)
{
  gboolean was =
    life_step_has_neighbors (scene->previous) && !is_near (scene->trace, scene->previous, cell);
  gboolean is = life_step_has_neighbors (scene->step) && !is_near (scene->trace, scene->step, cell);
  gboolean walked = life_trace_has_cell (scene->trace, cell);

  if (!is_read (scene, role))
    return !walked;
  if (!walked)
    return is || !life_step_has_neighbors (scene->step);
  return (was + (is - was) * scene->glide) * (role == ROLE_COPY ? 1 : 0.55);
}

static LifeStageCell
get_board_tile (const Scene *scene, guint index, LifePoint cell)
{
  const LifeStep *step = life_trace_get_step (scene->trace, index);
  LifeCellState state = life_trace_get_cell (scene->trace, index, cell);
  LifeStageCell tile = life_stage_cell_for_state (scene->palette, scene->approach, state);

  if (life_trace_goes_wrong_at (scene->trace, index) && life_step_is_at (step, cell))
    return life_stage_cell_wrong (scene->palette, state.value);
  if (step->phase == LIFE_PHASE_START || step->phase == LIFE_PHASE_DONE)
    tile.text = life_stage_cell_plain (scene->palette, state.value).text;
  return tile;
}

/* The right result fills in as the mistake goes along. */
static LifeStageCell
get_truth_tile (const Scene *scene, guint index, LifePoint cell)
{
  LifeCellState state = life_trace_get_cell (scene->trace, index, cell);

  if (state.status == LIFE_CELL_WAITING)
    return (LifeStageCell){ life_color_fade (scene->palette->dead, 0.45), scene->palette->dim_text,
                            "" };

  state.fate = life_trace_get_true_fate (scene->trace, cell);
  state.value = life_fate_is_alive (state.fate);
  return life_stage_cell_for_state (scene->palette, scene->approach, state);
}

static LifeStageCell
get_tile (const Scene *scene, Role role, guint index, LifePoint cell)
{
  if (role == ROLE_BOARD)
    return get_board_tile (scene, index, cell);
  if (role == ROLE_TRUTH)
    return get_truth_tile (scene, index, cell);

  LifeStageCell tile =
    life_stage_cell_plain (scene->palette, life_trace_was_alive (scene->trace, cell));

  return life_stage_cell_dim (tile, scene->palette,
                              life_trace_get_step (scene->trace, index)->phase == LIFE_PHASE_DONE);
}

static void
paint_cell (const Scene *scene, Role role, LifePoint cell, cairo_rectangle_t box)
{
  const LifeStep *step = scene->step;
  LifeStageCell tile = get_tile (scene, role, scene->moment.step, cell);

  if (scene->eased < 1 && scene->moment.step > 0)
    {
      LifeStageCell old = get_tile (scene, role, scene->moment.step - 1, cell);

      tile = life_stage_cell_blend (old, tile, scene->eased);
      if (scene->approach->shows_bits && step->phase == LIFE_PHASE_SETTLE &&
          life_step_is_at (step, cell))
        {
          life_stage_cell_paint_shifting (tile, scene->pen, box, old.text,
                                          ease ((scene->moment.progress - GLIDE) / (1 - GLIDE)));
          return;
        }
    }
  life_stage_cell_paint (
    life_stage_cell_dim (tile, scene->palette, get_dimming (scene, role, cell)), scene->pen, box);
}

/* Calls paint for the cells of the trace that show in pane. */
static void
paint_cells (const Scene *scene,
             const LifePane *pane,
             Role role,
             void (*paint) (const Scene *scene, Role role, LifePoint cell, cairo_rectangle_t box))
{
  LifeRect shown = life_pane_get_cells (pane);

  for (LifePoint cell = { 0, shown.y }; cell.y < shown.y + shown.height; cell.y++)
    for (cell.x = shown.x; cell.x < shown.x + shown.width; cell.x++)
      {
        cairo_rectangle_t box = life_pane_get_cell_box (pane, life_spot_at (cell));

        if (box.width > 0 && life_trace_knows_cell (scene->trace, cell))
          paint (scene, role, cell, box);
      }
}

static void
paint_empty_cell (const Scene *scene, Role role, LifePoint cell, cairo_rectangle_t box)
{
  life_stage_cell_paint_absent (scene->pen, box);
}

static gboolean
misleads (const Scene *scene, int place)
{
  LifePoint neighbor = life_trace_get_neighbor (scene->trace, scene->step->cell, place);

  return life_trace_counted (scene->trace, scene->step, place) !=
         life_trace_was_alive (scene->trace, neighbor);
}

static void
paint_neighbor (const Scene *scene, const LifePane *pane, int place)
{
  LifePoint beside = { scene->step->cell.x + place % 3 - 1, scene->step->cell.y + place / 3 - 1 };
  LifePoint neighbor = life_trace_get_neighbor (scene->trace, scene->step->cell, place);
  cairo_rectangle_t box = life_pane_get_cell_box (pane, life_spot_at (neighbor));
  LifeColor color = misleads (scene, place) ? scene->palette->wrong : scene->palette->highlight;
  gboolean solid = is_lit (scene, place) || misleads (scene, place);

  if (scene->step->around[place] == LIFE_OFF_BOARD)
    {
      life_stage_cell_paint_absent (scene->pen, box);
      return;
    }

  if (box.width > 0)
    life_stage_cell_paint_ring (scene->pen, box, color, !solid);

  /* A neighbor from the other side of a wrapping board is echoed in the rim. */
  if (!life_trace_knows_cell (scene->trace, beside))
    {
      gboolean counted = life_trace_counted (scene->trace, scene->step, place);

      box = life_pane_get_cell_box (pane, life_spot_at (beside));
      life_stage_cell_paint (life_stage_cell_plain (scene->palette, counted), scene->pen, box);
      life_stage_cell_paint_ring (scene->pen, box, color, !solid);
    }
}

static void
paint_neighbors (const Scene *scene, const LifePane *pane)
{
  if (!life_step_has_neighbors (scene->step) ||
      (scene->step->phase == LIFE_PHASE_COUNT && scene->glide < 1))
    return;

  for (int place = 0; place < LIFE_N_PLACES; place++)
    if (place != LIFE_PLACE_MIDDLE)
      paint_neighbor (scene, pane, place);
}

static void
paint_marker (const Scene *scene, const LifePane *pane)
{
  if (!life_step_has_cell (scene->step))
    return;

  gboolean glides = life_step_has_cell (scene->previous);
  LifeSpot to = life_spot_at (scene->step->cell);
  LifeSpot from = glides ? life_spot_at (scene->previous->cell) : to;
  cairo_rectangle_t box = life_pane_get_cell_box (pane, life_spot_between (from, to, scene->glide));

  if (box.width > 0)
    life_stage_cell_paint_marker (
      scene->pen, box, life_color_fade (scene->palette->text, glides ? 1 : scene->glide));
}

static void
paint_pane (const Scene *scene, const LifePane *pane, Role role)
{
  paint_cells (scene, pane, role, paint_cell);
  if (is_read (scene, role))
    paint_neighbors (scene, pane);
  paint_marker (scene, pane);
}

static void
paint_arrow (const LifePen *pen, const LifeStageLayout *layout)
{
  const LifePane *left = &layout->panes[0];
  double tip = layout->panes[1].box.x - left->rim - 1.5 * pen->em, head = pen->em * 0.4;
  double y = left->box.y + left->box.height / 2;

  cairo_move_to (pen->cr, left->box.x + left->box.width + left->rim + pen->em * 0.2, y);
  cairo_line_to (pen->cr, tip, y);
  cairo_move_to (pen->cr, tip - head, y - head);
  cairo_line_to (pen->cr, tip, y);
  cairo_line_to (pen->cr, tip - head, y + head);
  life_set_source_color (pen->cr, pen->palette->dim_text);
  cairo_set_line_width (pen->cr, pen->em / 8);
  cairo_stroke (pen->cr);
}

static const char *
get_board_note (const Scene *scene, const char *at_work)
{
  if (scene->step->phase == LIFE_PHASE_DONE)
    return _ ("the result");
  if (scene->step->phase != LIFE_PHASE_START)
    return at_work;
  return scene->moment.can_draw ? _ ("click to draw") : "";
}

static void
paint_with_copy (const Scene *scene, const LifeStageLayout *layout)
{
  LifePhase phase = scene->step->phase;
  LifePane copy = layout->panes[0];
  /* Translators: said of a grid, like "written": it is being read. */
  const char *note = phase == LIFE_PHASE_DONE ? _ ("no longer needed") : _ ("read");

  life_stage_paint_heading (scene->pen, layout, &copy, _ ("Frozen copy"),
                            phase == LIFE_PHASE_START ? _ ("not yet made") : note);
  if (phase == LIFE_PHASE_START || (phase == LIFE_PHASE_PREPARE && scene->eased < 1))
    paint_cells (scene, &copy, ROLE_COPY, paint_empty_cell);
  else
    paint_arrow (scene->pen, layout);

  life_stage_paint_heading (scene->pen, layout, &layout->panes[1], _ ("Board"),
                            get_board_note (scene, _ ("written")));
  paint_pane (scene, &layout->panes[1], ROLE_BOARD);

  /* The copy lifts off the board and comes down in its own place. */
  if (phase == LIFE_PHASE_PREPARE)
    {
      copy.box.x += (layout->panes[1].box.x - copy.box.x) * (1 - scene->eased);
      copy.box.y -= sin (scene->eased * G_PI) * scene->pen->em;
    }
  if (phase != LIFE_PHASE_START)
    paint_pane (scene, &copy, ROLE_COPY);
}

static void
paint_mistake (const Scene *scene, const LifeStageLayout *layout)
{
  life_stage_paint_heading (scene->pen, layout, &layout->panes[0], _ ("Board"),
                            get_board_note (scene, _ ("overwritten")));
  paint_pane (scene, &layout->panes[0], ROLE_BOARD);
  life_stage_paint_heading (scene->pen, layout, &layout->panes[1], _ ("Right result"), "");
  paint_pane (scene, &layout->panes[1], ROLE_TRUTH);
}

static void
paint_legend (const Scene *scene, cairo_rectangle_t box, double middle)
{
  const LifePen *pen = scene->pen;
  guint n_entries = 0;

  while (scene->approach->legend[n_entries].meaning != NULL)
    n_entries++;

  double pitch = floor (MIN (pen->em * 3.1, box.height / n_entries)), side = round (pitch * 0.84);
  double top = round (CLAMP (middle - n_entries * pitch / 2, 0, box.height - n_entries * pitch));
  double indent = side + pen->em * 0.7;
  LifeTextStyle style = { pen->palette->text, MIN (pen->em * 0.95, pitch * 0.38), .yalign = 0.5,
                          .width = box.width - indent };

  for (guint i = 0; i < n_entries; i++)
    {
      const LifeLegendEntry *entry = &scene->approach->legend[i];
      cairo_rectangle_t tile = { round (box.x), top + i * pitch, side, side };

      life_stage_cell_paint (
        life_stage_cell_for_state (pen->palette, scene->approach, entry->state), pen, tile);
      life_pen_write (pen, _ (entry->meaning), box.x + indent, tile.y + side / 2, style);
    }
}

static void
paint_in_place (const Scene *scene, const LifeStageLayout *layout)
{
  const LifePane *pane = &layout->panes[0];

  life_stage_paint_heading (scene->pen, layout, pane, _ ("Board"),
                            get_board_note (scene, _ ("read and written")));
  paint_pane (scene, pane, ROLE_BOARD);
  paint_legend (scene, layout->legend, pane->box.y + pane->box.height / 2);
}

LifeStageLayout
life_stage_lay_out (LifeTrace *trace, LifeSpot camera, double width, double height, double em)
{
  gboolean has_legend = life_trace_get_approach (trace)->legend != NULL;

  return life_stage_layout_new (has_legend ? LIFE_STAGE_GRID_AND_LEGEND : LIFE_STAGE_TWO_GRIDS,
                                life_trace_get_scope (trace).area, camera, width, height, em);
}

const LifePane *
life_stage_get_board_pane (const LifeStageLayout *layout, LifeTrace *trace)
{
  return &layout->panes[life_approach_has_copy (life_trace_get_approach (trace))];
}

void
life_stage_paint (const LifePen *pen, const LifeStageLayout *layout, LifeMoment moment)
{
  Scene scene = scene_new (pen, moment);

  if (life_approach_has_copy (scene.approach))
    paint_with_copy (&scene, layout);
  else if (scene.approach->is_mistake)
    paint_mistake (&scene, layout);
  else
    paint_in_place (&scene, layout);
}

static void
paint_place (const Scene *scene, int place, cairo_rectangle_t box)
{
  const LifeStep *step = scene->step;
  gboolean middle = place == LIFE_PLACE_MIDDLE;

  if (!(life_step_has_neighbors (step) || (middle && life_step_has_cell (step))))
    life_pen_fill (scene->pen, box, box.width / 8, life_color_fade (scene->palette->text, 0.05));
  else if (step->around[place] == LIFE_OFF_BOARD)
    life_stage_cell_paint_absent (scene->pen, box);
  else
    {
      LifePoint cell = life_trace_get_neighbor (scene->trace, step->cell, place);
      guint read_at = scene->moment.step - (step->phase == LIFE_PHASE_WRITE);
      LifeStageCell tile = get_tile (
        scene, life_approach_has_copy (scene->approach) ? ROLE_COPY : ROLE_BOARD, read_at, cell);

      /* The usual color of a dead cell is too close to that of a dark card. */
      if ((middle ? step->before : step->around[place]) == 0)
        tile.fill = life_color_fade (scene->palette->text, 0.1);
      tile.mark = LIFE_MARK_NONE;
      life_stage_cell_paint (tile, scene->pen, box);
      if (middle)
        life_stage_cell_paint_marker (scene->pen, life_box_grow (box, -1), scene->palette->text);
      else if (misleads (scene, place))
        life_stage_cell_paint_ring (scene->pen, box, scene->palette->wrong, FALSE);
      else if (is_lit (scene, place))
        life_stage_cell_paint_ring (scene->pen, box, scene->palette->highlight, FALSE);
    }
}

void
life_stage_paint_neighbors (const LifePen *pen, LifeMoment moment, double x, double y, double side)
{
  Scene scene = scene_new (pen, moment);
  double pitch = floor (side / 3);

  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++)
      paint_place (&scene, 3 * row + column,
                   life_box_grow (
                     (cairo_rectangle_t){ x + column * pitch, y + row * pitch, pitch, pitch }, -2));
}
