#include "engine/editor/life-tracker.h"

#include "engine/analysis/life-identity.h"
#include "engine/base/life-job.h"
#include "engine/base/life-signal.h"
#include "engine/strategies/table/life-strategy-table.h"

#define GENERATIONS_MAX 4096
#define CELLS_MAX 100000
#define BUDGET ((LifeBudget){ .memory = (gsize) 256 << 20, .threads = 1 })

/* Of the cells of area, or with an empty one of all. */
typedef struct
{
  LifeBoard *board;
  LifeRect area;
  LifePoint offset; /* in a period */
  gint64 period;    /* 0 unless it is known */
} Course;

struct _LifeTracker
{
  GObject parent_instance;

  LifeEditor *editor;
  LifeRect selection;
  guint64 generation; /* in which the cells were there */
  Course course;
  LifeProgress *job; /* kept when it is done */
  LifeRect place;
};

G_DEFINE_FINAL_TYPE (LifeTracker, life_tracker, G_TYPE_OBJECT)

static void
course_free (gpointer course)
{
  life_board_unref (((Course *) course)->board);
  g_free (course);
}

static gboolean
find_course (gpointer data, LifeProgress *progress, GError **error)
{
  Course *course = data;
  LifeLookahead lookahead = { life_strategy_get_default (), BUDGET, GENERATIONS_MAX, progress };
  g_autoptr (LifeBoard) cells = life_board_isolate (course->board, course->area);
  g_auto (LifeIdentity) identity = { 0 };

  if (life_board_count_cells (cells) > CELLS_MAX)
    return TRUE;
  if (!life_identify (&identity, cells, &lookahead, error))
    return FALSE;

  if (identity.cycle.first != NULL)
    course->offset = (LifePoint){ identity.cycle.dx, identity.cycle.dy };
  else if (identity.outcome.kind == LIFE_OUTCOME_PUFFER)
    course->offset = identity.outcome.growth.offset;
  if (!life_point_equal (course->offset, (LifePoint){ 0 }))
    course->period = (gint64) life_identity_get_period (&identity);
  return TRUE;
}

static void
on_done (gpointer owner, gpointer data, const GError *error)
{
  LifeTracker *self = owner;
  const Course *course = data;

  self->course.offset = course->offset;
  self->course.period = course->period;
  if (course->period != 0)
    g_signal_emit_by_name (self, "changed");
}

static void
follow_editor (LifeTracker *self)
{
  LifeRect selection = life_editor_get_selection (self->editor);
  const LifeFloating *floating = life_editor_get_floating (self->editor);
  LifeBoard *board = life_editor_get_board (self->editor);

  if (life_rect_equal (selection, self->selection) &&
      (floating == NULL || floating->piece.cells == self->course.board))
    return;

  life_progress_abandon (&self->job);
  self->selection = self->place = selection;
  self->generation = life_board_get_generation (floating != NULL ? floating->board : board);
  life_board_assign (&self->course.board, floating != NULL                 ? floating->piece.cells
                                          : life_rect_is_empty (selection) ? NULL
                                                                           : board);
  self->course = (Course){ self->course.board, floating != NULL ? (LifeRect){ 0 } : selection };
}

static void
life_tracker_finalize (GObject *object)
{
  LifeTracker *self = LIFE_TRACKER (object);

  life_progress_abandon (&self->job);
  life_board_assign (&self->course.board, NULL);
  g_object_unref (self->editor);

  G_OBJECT_CLASS (life_tracker_parent_class)->finalize (object);
}

static void
life_tracker_class_init (LifeTrackerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_tracker_finalize;

  g_signal_new ("changed", LIFE_TYPE_TRACKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
life_tracker_init (LifeTracker *self)
{
}

LifeTracker *
life_tracker_new (LifeEditor *editor)
{
  LifeTracker *self = g_object_new (LIFE_TYPE_TRACKER, NULL);

  self->editor = g_object_ref (editor);
  life_signal_follow (editor, "changed", follow_editor, self);
  follow_editor (self);
  return self;
}

static gint64
travel (gint64 from, gint64 offset, gint64 period, gint64 time)
{
  __int128 to = from + (__int128) offset * time / period;

  return (gint64) CLAMP (to, -LIFE_COORDINATE_MAX, LIFE_COORDINATE_MAX);
}

static void
move_on (LifeTracker *self, LifeBoard *board)
{
  const Course *course = &self->course;
  gint64 time = (gint64) life_board_get_generation (board) - (gint64) self->generation;
  LifePoint corner = { travel (self->selection.x, course->offset.x, course->period, time),
                       travel (self->selection.y, course->offset.y, course->period, time) };

  if (!life_edges_resolve (life_board_get_edges (board), &corner))
    return;

  /* Within a period, a ship may be ahead of its even course or behind it. */
  LifeRect place = { corner.x, corner.y, self->selection.width, self->selection.height };
  LifeRect around = life_rect_grow (place, MAX (ABS (course->offset.x), ABS (course->offset.y)));

  if (life_board_count_outside (board, around) < life_board_count_cells (board))
    self->place = place;
}

void
life_tracker_update (LifeTracker *self)
{
  if (self->course.board != NULL && self->job == NULL)
    {
      life_board_ref (self->course.board);
      self->job = life_job_start (self, find_course, on_done,
                                  g_memdup2 (&self->course, sizeof self->course), course_free);
    }
  if (self->course.period != 0)
    move_on (self, life_editor_get_board (self->editor));
}

LifeRect
life_tracker_get_place (LifeTracker *self)
{
  return self->place;
}
