/* Life's engine as a library. Build with `pkg-config --cflags --libs life-1`.
 *
 * Everything but an LfRun and an LfSearch is immutable, and any thread may use any of it. Calls
 * block. One that can fail returns NULL or FALSE and sets its error: an LF_ERROR, or a G_IO_ERROR
 * for a file or a cancel. A function with "get" in its name lends what it returns, and what any
 * other returns is the caller's. x counts columns to the right, and y rows downwards. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define LF_ERROR (lf_error_quark ())
GQuark lf_error_quark (void);

/**
 * LfError:
 * @LF_ERROR_MALFORMED: a text or an argument is not what it must be
 * @LF_ERROR_UNSUPPORTED: a rule, grid or format cannot do this
 * @LF_ERROR_UNKNOWN_RULE: no rule or rule file has that name
 * @LF_ERROR_LIMIT: it is too large, too far, or has not settled
 *
 * What can go wrong.
 */
typedef enum
{
  LF_ERROR_MALFORMED,
  LF_ERROR_UNSUPPORTED,
  LF_ERROR_UNKNOWN_RULE,
  LF_ERROR_LIMIT,
} LfError;

#define LF_TYPE_ERROR (lf_error_get_type ())
GType lf_error_get_type (void);

/**
 * LfRect:
 * @x: the first column
 * @y: the first row
 * @width: in cells
 * @height: in cells
 *
 * A rectangle of cells.
 */
typedef struct
{
  gint64 x;
  gint64 y;
  gint64 width;
  gint64 height;
} LfRect;

#define LF_TYPE_RECT (lf_rect_get_type ())
GType lf_rect_get_type (void);

/**
 * LfCell: (skip)
 * @x: its column
 * @y: its row
 * @state: 0 is dead, and 1 alive
 *
 * One of many cells in a #GBytes.
 */
typedef struct
{
  gint64 x;
  gint64 y;
  gint64 state;
} LfCell;

/**
 * LfTransform:
 * @LF_TRANSFORM_IDENTITY: none
 * @LF_TRANSFORM_FLIP_X: left for right
 * @LF_TRANSFORM_FLIP_Y: top for bottom
 * @LF_TRANSFORM_ROTATE_HALF: a half turn
 * @LF_TRANSFORM_TRANSPOSE: rows for columns
 * @LF_TRANSFORM_ROTATE_RIGHT: a quarter turn clockwise
 * @LF_TRANSFORM_ROTATE_LEFT: a quarter turn the other way
 * @LF_TRANSFORM_ANTITRANSPOSE: a flip about the other diagonal
 *
 * The eight symmetries of a square.
 */
typedef enum
{
  LF_TRANSFORM_IDENTITY,
  LF_TRANSFORM_FLIP_X,
  LF_TRANSFORM_FLIP_Y,
  LF_TRANSFORM_ROTATE_HALF,
  LF_TRANSFORM_TRANSPOSE,
  LF_TRANSFORM_ROTATE_RIGHT,
  LF_TRANSFORM_ROTATE_LEFT,
  LF_TRANSFORM_ANTITRANSPOSE,
} LfTransform;

#define LF_TYPE_TRANSFORM (lf_transform_get_type ())
GType lf_transform_get_type (void);

/**
 * LfRule:
 *
 * What becomes of a cell.
 */
typedef struct _LfRule LfRule;

#define LF_TYPE_RULE (lf_rule_get_type ())
GType lf_rule_get_type (void);

/**
 * lf_rule_ref: (skip)
 */
LfRule *lf_rule_ref (LfRule *self);

/**
 * lf_rule_unref: (skip)
 */
void lf_rule_unref (LfRule *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LfRule, lf_rule_unref)

/**
 * lf_rule_parse:
 * @text: such as "B36/S23", "HighLife" or "WireWorld"
 * @error: the cause of a failure
 *
 * A rule file is looked for in the user's folder of rules, and in Golly's.
 *
 * Returns: (transfer full): the rule
 */
LfRule *lf_rule_parse (const char *text, GError **error);

char *lf_rule_to_string (LfRule *self);
guint lf_rule_get_n_states (LfRule *self);
gboolean lf_rule_equal (LfRule *self, LfRule *other);

/**
 * LfBoard:
 *
 * Cells with their rule, edges and generation. A function that changes one returns a new board, and
 * fails if cells would be lost beyond the edges. Coordinates and generations go up to 2^60.
 */
typedef struct _LfBoard LfBoard;

#define LF_TYPE_BOARD (lf_board_get_type ())
GType lf_board_get_type (void);

/**
 * lf_board_ref: (skip)
 */
LfBoard *lf_board_ref (LfBoard *self);

/**
 * lf_board_unref: (skip)
 */
void lf_board_unref (LfBoard *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LfBoard, lf_board_unref)

/**
 * lf_board_new:
 * @rule: (nullable): %NULL for Conway's
 *
 * Returns: (transfer full): an empty plane
 */
LfBoard *lf_board_new (LfRule *rule);

/**
 * lf_board_from_text:
 * @text: a pattern in any format that Life reads
 * @error: the cause of a failure
 *
 * Returns: (transfer full): its board
 */
LfBoard *lf_board_from_text (const char *text, GError **error);

/**
 * lf_board_from_bytes:
 * @cells: a byte for the state of each cell, row by row
 * @width: in cells
 * @height: in cells
 * @rule: (nullable): %NULL for Conway's
 * @error: the cause of a failure
 *
 * Returns: (transfer full): a plane with those cells, from the origin on
 */
LfBoard *
lf_board_from_bytes (GBytes *cells, gint64 width, gint64 height, LfRule *rule, GError **error);

/**
 * lf_board_to_bytes:
 * @self: a board
 * @area: of at most 2^30 cells
 * @error: the cause of a failure
 *
 * Returns: (transfer full): a byte for the state of each cell, row by row
 */
GBytes *lf_board_to_bytes (LfBoard *self, const LfRect *area, GError **error);

/**
 * lf_board_dup_cells:
 * @self: a board
 * @error: the cause of a failure
 *
 * It fails for more than 2^26 cells.
 *
 * Returns: (transfer full): an #LfCell for each cell in a state other than 0, row by row
 */
GBytes *lf_board_dup_cells (LfBoard *self, GError **error);

/**
 * lf_board_with_cells:
 * @self: a board
 * @cells: an #LfCell for each cell to set; of two for one cell, the later counts
 * @error: the cause of a failure
 *
 * Returns: (transfer full): the new board
 */
LfBoard *lf_board_with_cells (LfBoard *self, GBytes *cells, GError **error);

/* Its state, which is 0 beyond the edges. */
guint lf_board_get_cell (LfBoard *self, gint64 x, gint64 y);

/**
 * lf_board_get_box:
 * @self: a board
 * @box: (out caller-allocates): around the cells, or all 0
 */
void lf_board_get_box (LfBoard *self, LfRect *box);

/**
 * lf_board_get_extent:
 * @self: a board
 * @extent: (out caller-allocates): the whole of a finite board, and else the box
 */
void lf_board_get_extent (LfBoard *self, LfRect *extent);

/* The first stops at G_MAXUINT64, and the second has the exact number in decimal. */
guint64 lf_board_get_population (LfBoard *self);
char *lf_board_format_population (LfBoard *self);

guint64 lf_board_get_generation (LfBoard *self);
LfBoard *lf_board_with_generation (LfBoard *self, guint64 generation, GError **error);

/**
 * lf_board_get_rule:
 * @self: a board
 *
 * Returns: (transfer none): its rule
 */
LfRule *lf_board_get_rule (LfBoard *self);

/**
 * lf_board_with_rule:
 * @self: a board
 * @rule: (nullable): its new rule, or %NULL for Conway's
 * @error: the cause of a failure
 *
 * Live cells stay alive. Other states are kept if they mean the same in the new rule.
 *
 * Returns: (transfer full): the new board
 */
LfBoard *lf_board_with_rule (LfBoard *self, LfRule *rule, GError **error);

/**
 * lf_board_dup_grid:
 * @self: a board
 *
 * Returns: (nullable): its edges as Golly writes them, such as "T80,60", or %NULL for the plane
 */
char *lf_board_dup_grid (LfBoard *self);

/**
 * lf_board_with_grid:
 * @self: a board
 * @grid: (nullable): such as "T80,60" for a torus or "P80,60" for dead edges, or %NULL for the
 *   plane
 * @around: (nullable): the area in the middle of the grid, or %NULL for the cells
 * @error: the cause of a failure
 *
 * Returns: (transfer full): the new board
 */
LfBoard *lf_board_with_grid (LfBoard *self, const char *grid, const LfRect *around, GError **error);

/**
 * lf_board_crop:
 * @self: a board
 * @area: the cells to keep
 * @error: the cause of a failure
 *
 * Returns: (transfer full): the new board
 */
LfBoard *lf_board_crop (LfBoard *self, const LfRect *area, GError **error);

LfBoard *lf_board_translate (LfBoard *self, gint64 dx, gint64 dy, GError **error);

/**
 * lf_board_transform:
 * @self: a board
 * @transform: the turn or flip
 * @error: the cause of a failure
 *
 * The box of the cells keeps its top-left corner.
 *
 * Returns: (transfer full): the new board
 */
LfBoard *lf_board_transform (LfBoard *self, LfTransform transform, GError **error);

/**
 * lf_board_overlay:
 * @self: a board
 * @other: the cells to lay on top, where they are
 * @error: the cause of a failure
 *
 * Returns: (transfer full): the new board
 */
LfBoard *lf_board_overlay (LfBoard *self, LfBoard *other, GError **error);

/* The same cells in the same places, rule and edges, in whatever generation. */
gboolean lf_board_equal (LfBoard *self, LfBoard *other);

/**
 * lf_board_advance:
 * @self: a board
 * @generations: how many
 * @cancellable: (nullable): stops the work
 * @error: the cause of a failure
 *
 * To look at many generations in turn, an #LfRun is quicker.
 *
 * Returns: (transfer full): the new board
 */
LfBoard *
lf_board_advance (LfBoard *self, guint64 generations, GCancellable *cancellable, GError **error);

/**
 * LfPattern:
 *
 * A board with what a file says about it.
 *
 * The formats that can be written are "rle", "macrocell", "cells", "life105", "life106", "matrix"
 * and "csv".
 */
typedef struct _LfPattern LfPattern;

#define LF_TYPE_PATTERN (lf_pattern_get_type ())
GType lf_pattern_get_type (void);

/**
 * lf_pattern_ref: (skip)
 */
LfPattern *lf_pattern_ref (LfPattern *self);

/**
 * lf_pattern_unref: (skip)
 */
void lf_pattern_unref (LfPattern *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LfPattern, lf_pattern_unref)

/**
 * lf_pattern_new:
 * @board: its board
 * @name: (nullable): UTF-8
 * @author: (nullable): UTF-8
 * @comments: (nullable): UTF-8
 *
 * Returns: (transfer full): the pattern
 */
LfPattern *
lf_pattern_new (LfBoard *board, const char *name, const char *author, const char *comments);

/**
 * lf_pattern_parse:
 * @text: in any format that Life reads
 * @cancellable: (nullable): stops the work
 * @error: the cause of a failure
 *
 * Returns: (transfer full): the pattern
 */
LfPattern *lf_pattern_parse (const char *text, GCancellable *cancellable, GError **error);

/**
 * lf_pattern_load:
 * @path: (type filename): a file in any format that Life reads
 * @cancellable: (nullable): stops the work
 * @error: the cause of a failure
 *
 * Returns: (transfer full): the pattern
 */
LfPattern *lf_pattern_load (const char *path, GCancellable *cancellable, GError **error);

/**
 * lf_pattern_to_text:
 * @self: a pattern
 * @format: (nullable): %NULL for RLE, or for macrocell if that would be too large
 * @cancellable: (nullable): stops the work
 * @error: the cause of a failure
 *
 * Returns: the text
 */
char *
lf_pattern_to_text (LfPattern *self, const char *format, GCancellable *cancellable, GError **error);

/**
 * lf_pattern_save:
 * @self: a pattern
 * @path: (type filename): its extension names the format, and may be followed by ".gz"
 * @cancellable: (nullable): stops the work
 * @error: the cause of a failure
 *
 * It replaces a file all or nothing, and fails rather than lose the rule, the edges or any state.
 * lf_pattern_to_text() leaves out a rule or edges that its format cannot hold.
 *
 * Returns: whether it is on the disk
 */
gboolean
lf_pattern_save (LfPattern *self, const char *path, GCancellable *cancellable, GError **error);

/**
 * lf_pattern_get_board:
 * @self: a pattern
 *
 * Returns: (transfer none): its board
 */
LfBoard *lf_pattern_get_board (LfPattern *self);

/**
 * lf_pattern_get_name:
 * @self: a pattern
 *
 * Returns: (nullable): its name
 */
const char *lf_pattern_get_name (LfPattern *self);

/**
 * lf_pattern_get_author:
 * @self: a pattern
 *
 * Returns: (nullable): its author
 */
const char *lf_pattern_get_author (LfPattern *self);

/**
 * lf_pattern_get_comments:
 * @self: a pattern
 *
 * Returns: (nullable): its lines of comment
 */
const char *lf_pattern_get_comments (LfPattern *self);

/**
 * lf_pattern_dup_notices:
 * @self: a pattern
 *
 * Returns: (transfer full): sentences on what reading has dropped or changed
 */
char **lf_pattern_dup_notices (LfPattern *self);

/**
 * LfKind:
 * @LF_KIND_UNKNOWN: nothing was found in so many generations
 * @LF_KIND_EMPTY: it dies out
 * @LF_KIND_STILL_LIFE: it stops changing
 * @LF_KIND_OSCILLATOR: it repeats in its place
 * @LF_KIND_SPACESHIP: it repeats in another
 * @LF_KIND_GUN: a part stays, and sends out spaceships
 * @LF_KIND_PUFFER: a part moves, and leaves things behind
 * @LF_KIND_SETTLES: it never repeats as a whole, since some of its objects fly away from others
 *
 * What a board is or becomes. So one that leaves only blocks and blinkers is an oscillator.
 */
typedef enum
{
  LF_KIND_UNKNOWN,
  LF_KIND_EMPTY,
  LF_KIND_STILL_LIFE,
  LF_KIND_OSCILLATOR,
  LF_KIND_SPACESHIP,
  LF_KIND_GUN,
  LF_KIND_PUFFER,
  LF_KIND_SETTLES,
} LfKind;

#define LF_TYPE_KIND (lf_kind_get_type ())
GType lf_kind_get_type (void);

/**
 * LfIdentity:
 *
 * What has been learned of a board by running it.
 */
typedef struct _LfIdentity LfIdentity;

#define LF_TYPE_IDENTITY (lf_identity_get_type ())
GType lf_identity_get_type (void);

/**
 * lf_identity_ref: (skip)
 */
LfIdentity *lf_identity_ref (LfIdentity *self);

/**
 * lf_identity_unref: (skip)
 */
void lf_identity_unref (LfIdentity *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LfIdentity, lf_identity_unref)

LfKind lf_identity_get_kind (LfIdentity *self);

/* From which generation it repeats, and how far it or its puffer moves in a period. All are 0 for
 * LF_KIND_UNKNOWN. */
guint64 lf_identity_get_generation (LfIdentity *self);
guint64 lf_identity_get_period (LfIdentity *self);
gint64 lf_identity_get_dx (LfIdentity *self);
gint64 lf_identity_get_dy (LfIdentity *self);

/**
 * lf_identity_get_apgcode:
 * @self: an identity
 *
 * Returns: (nullable): its code in Catagolue
 */
const char *lf_identity_get_apgcode (LfIdentity *self);

/**
 * lf_identity_get_name:
 * @self: an identity
 *
 * Returns: (nullable): the English name of what it becomes
 */
const char *lf_identity_get_name (LfIdentity *self);

/**
 * lf_identity_get_start_name:
 * @self: an identity
 *
 * Returns: (nullable): the English name of what it starts as, if what it becomes has none
 */
const char *lf_identity_get_start_name (LfIdentity *self);

/**
 * lf_identity_get_notice:
 * @self: an identity
 *
 * Returns: (nullable): the limit that kept it from looking for a gun or a puffer
 */
const char *lf_identity_get_notice (LfIdentity *self);

/* Some lines for people, in the user's language. */
char *lf_identity_to_string (LfIdentity *self);

/**
 * LfEntry:
 * @apgcode: (nullable): its code in Catagolue
 * @name: (nullable): in English
 * @count: how many there are
 * @soup: in a search, the first that made one
 *
 * All the objects of one kind, in any phase and orientation. Only Life makes these, and may add
 * fields at the end.
 */
typedef struct
{
  char *apgcode;
  char *name;
  guint64 count;
  guint64 soup;
} LfEntry;

#define LF_TYPE_ENTRY (lf_entry_get_type ())
GType lf_entry_get_type (void);

/**
 * LfCensus:
 *
 * What a board has settled into.
 */
typedef struct _LfCensus LfCensus;

#define LF_TYPE_CENSUS (lf_census_get_type ())
GType lf_census_get_type (void);

/**
 * lf_census_ref: (skip)
 */
LfCensus *lf_census_ref (LfCensus *self);

/**
 * lf_census_unref: (skip)
 */
void lf_census_unref (LfCensus *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LfCensus, lf_census_unref)

/**
 * lf_census_get_board:
 * @self: a census
 *
 * Returns: (transfer none): the first generation that has settled
 */
LfBoard *lf_census_get_board (LfCensus *self);

/**
 * lf_census_get_entries:
 * @self: a census
 *
 * Returns: (transfer none) (element-type LfEntry): the commonest first
 */
GPtrArray *lf_census_get_entries (LfCensus *self);

/**
 * LfRun:
 *
 * A board that is being run. It keeps what its strategy has learned, such as HashLife's table.
 * Calls from several threads take turns.
 */
#define LF_TYPE_RUN (lf_run_get_type ())
G_DECLARE_FINAL_TYPE (LfRun, lf_run, LF, RUN, GObject)

/**
 * lf_run_new:
 * @board: where it starts
 * @strategy: (nullable): such as "hashlife" or "bit-parallel", or %NULL for "auto"
 * @error: the cause of a failure
 *
 * Returns: (transfer full): the run
 */
LfRun *lf_run_new (LfBoard *board, const char *strategy, GError **error);

/* At most so many threads and bytes of working memory. Both are 0 at first, which leaves them to
 * Life. */
void lf_run_set_limits (LfRun *self, guint threads, guint64 memory);

/**
 * lf_run_advance:
 * @self: a run
 * @generations: how many
 * @cancellable: (nullable): stops the work
 * @error: the cause of a failure
 *
 * After a failure or a cancel, it stands at the last generation that it reached, and can go on.
 *
 * Returns: whether it has come that far
 */
gboolean
lf_run_advance (LfRun *self, guint64 generations, GCancellable *cancellable, GError **error);

/**
 * lf_run_dup_board:
 * @self: a run
 * @error: the cause of a failure
 *
 * Returns: (transfer full): where it stands
 */
LfBoard *lf_run_dup_board (LfRun *self, GError **error);

/**
 * lf_run_identify:
 * @self: a run
 * @generations: how far to look ahead at most
 * @cancellable: (nullable): stops the work
 * @error: the cause of a failure
 *
 * The run stays where it is.
 *
 * Returns: (transfer full): what its board is or becomes
 */
LfIdentity *
lf_run_identify (LfRun *self, guint64 generations, GCancellable *cancellable, GError **error);

/**
 * lf_run_take_census:
 * @self: a run
 * @generations: how far to look ahead at most
 * @cancellable: (nullable): stops the work
 * @error: the cause of a failure
 *
 * The run stays where it is. It fails if the board has not settled by then.
 *
 * Returns: (transfer full): what its board settles into
 */
LfCensus *
lf_run_take_census (LfRun *self, guint64 generations, GCancellable *cancellable, GError **error);

/**
 * LfSearch:
 *
 * A search of Catagolue's soups for a seed, which are numbered from 0. Other threads may read it
 * while it runs, and see it as it was before.
 */
#define LF_TYPE_SEARCH (lf_search_get_type ())
G_DECLARE_FINAL_TYPE (LfSearch, lf_search, LF, SEARCH, GObject)

/**
 * lf_search_new:
 * @seed: any text
 * @symmetry: (nullable): such as "D8_4", or %NULL for "C1"
 * @rule: (nullable): %NULL for Conway's
 * @error: the cause of a failure
 *
 * Returns: (transfer full): the search
 */
LfSearch *lf_search_new (const char *seed, const char *symmetry, LfRule *rule, GError **error);

/**
 * lf_search_run:
 * @self: a search
 * @n_soups: how many more to count
 * @threads: 0 for all processors
 * @cancellable: (nullable): stops the work
 * @error: the cause of a failure
 *
 * After a cancel it has counted some of them, and can go on.
 *
 * Returns: whether all have been counted
 */
gboolean lf_search_run (
  LfSearch *self, guint64 n_soups, guint threads, GCancellable *cancellable, GError **error);

guint64 lf_search_get_n_soups (LfSearch *self);
LfBoard *lf_search_dup_soup (LfSearch *self, guint64 number);

/**
 * lf_search_dup_entries:
 * @self: a search
 *
 * Returns: (transfer container) (element-type LfEntry): what the soups have left, the commonest
 *   first
 */
GPtrArray *lf_search_dup_entries (LfSearch *self);

/**
 * lf_search_dup_longest_lived:
 * @self: a search
 *
 * Returns: (transfer full) (element-type guint64): the ten soups that took longest to settle
 */
GArray *lf_search_dup_longest_lived (LfSearch *self);

/* How many soups grow, explode or do not settle. Their objects are not counted. */
guint64 lf_search_get_n_unsettled (LfSearch *self);

/**
 * lf_search_dup_unsettled:
 * @self: a search
 *
 * Returns: (transfer full) (element-type guint64): the first ten that fail in each of those ways
 */
GArray *lf_search_dup_unsettled (LfSearch *self);

G_END_DECLS
