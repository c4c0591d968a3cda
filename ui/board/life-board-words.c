#include "ui/board/life-board-words.h"

#include "engine/board/rules/life-binary-spelling.h"
#include "engine/board/rules/life-range-rule.h"
#include "engine/board/rules/life-rule-names.h"

#include <glib/gi18n.h>
#include <math.h>

char *
life_describe_rule (LifeRule *rule)
{
  g_autofree char *notation = life_rule_to_string (rule);
  const char *name = life_rule_get_name (rule);

  if (name == NULL || g_str_equal (name, notation))
    return g_steal_pointer (&notation);
  return g_strdup_printf ("%s (%s)", name, notation);
}

static char *
list_counts (LifeRule *rule, gboolean is_alive)
{
  g_autofree char *counts = life_rule_list_counts (rule, is_alive, ", ");

  return g_strdup (*counts != '\0' ? counts : C_ ("numbers of neighbors", "never"));
}

static char *
list_sums (const GArray *sums)
{
  return sums->len > 0 ? life_sums_to_string (sums, "–", ", ")
                       : g_strdup (C_ ("numbers of neighbors", "never"));
}

static char *
explain_range (const LifeRangeLaw *law)
{
  g_autofree char *birth = list_sums (law->births);
  g_autofree char *survival = list_sums (law->survivals);
  GString *text = g_string_new (NULL);

  /* Translators: %s is a shape, such as "square". */
  g_string_printf (text, _ ("Neighborhood: %s, range %d"), life_range_shape_get_name (&law->shape),
                   law->shape.range);
  g_string_append_printf (g_string_append_c (text, '\n'),
                          law->shape.letter == 'G' || law->shape.letter == 'W'
                            ? _ ("Weighted sum for birth: %s\nWeighted sum for survival: %s")
                            : _ ("Live neighbors for birth: %s\nLive neighbors for survival: %s"),
                          birth, survival);
  if (law->counts_itself && law->shape.letter != 'W')
    g_string_append_printf (text, "\n%s", _ ("A live cell counts itself too"));
  return g_string_free (text, FALSE);
}

static char *
explain_law (LifeRule *rule)
{
  if (life_rule_has (rule, LIFE_FEATURE_RANGE))
    return explain_range (life_range_rule_get_law (rule));
  if (life_rule_has (rule, LIFE_FEATURE_TABLE))
    return g_strdup_printf (life_rule_get_text (rule) != NULL
                              ? _ ("A rule file with %u states")
                              : _ ("A built-in rule with %u states"),
                            life_rule_get_n_states (rule));
  if (life_rule_has (rule, LIFE_FEATURE_WOLFRAM))
    return g_strdup (_ ("Live cells stay, and each row gives birth to the one below it"));
  if (life_rule_has (rule, LIFE_FEATURE_MAP))
    return g_strdup (_ ("A table gives the next state for each neighborhood"));

  g_autofree char *birth = list_counts (rule, FALSE);
  g_autofree char *survival = list_counts (rule, TRUE);

  /* Translators: each %s is a list of numbers, such as "2, 3", or "never". */
  return g_strdup_printf (_ ("Live neighbors for birth: %s\nLive neighbors for survival: %s"),
                          birth, survival);
}

char *
life_explain_rule (LifeRule *rule)
{
  static const struct
  {
    LifeFeatures feature;
    const char *text;
  } remarks[] = {
    { LIFE_FEATURE_HEXAGONAL, N_ ("A cell has six neighbors") },
    { LIFE_FEATURE_VON_NEUMANN, N_ ("A cell has four neighbors, one on each side") },
    { LIFE_FEATURE_B0, N_ ("Empty space comes alive, so the cells that differ from it are shown") },
    { LIFE_FEATURE_HISTORY, N_ ("Cells leave a trail, and can be marked") },
    { LIFE_FEATURE_SUPER, N_ ("Cells leave a trail, can be marked, and pass on their color") },
    { LIFE_FEATURE_INVESTIGATOR,
      N_ ("Fixed cells can kill their neighbors, or give birth to them") },
  };
  LifeFeatures unsaid = life_rule_has (rule, LIFE_FEATURE_RANGE) ? LIFE_FEATURE_HEXAGONAL : 0;
  guint n_dying = life_rule_get_n_states (rule) - 2;
  g_autofree char *law = explain_law (rule);
  GString *text = g_string_new (law);

  for (gsize i = 0; i < G_N_ELEMENTS (remarks); i++)
    if (life_rule_has (rule, remarks[i].feature & ~unsaid))
      g_string_append_printf (text, "\n%s", _ (remarks[i].text));
  if (life_rule_get_state_kind (rule) == LIFE_STATES_AGES)
    g_string_append_printf (g_string_append_c (text, '\n'),
                            ngettext ("A dying cell stays for %u generation",
                                      "A dying cell stays for %u generations", n_dying),
                            n_dying);
  return g_string_free (text, FALSE);
}

char *
life_describe_state (LifeRule *rule, guint state)
{
  const char *name = life_rule_get_state_name (rule, state);

  if (name == NULL)
    return g_strdup_printf (_ ("state %u"), state);
  if (state == LIFE_STATE_DEAD || !life_rule_has_states (rule))
    return g_strdup (name);
  /* Translators: as in "dying (state 3)". */
  return g_strdup_printf (_ ("%s (state %u)"), name, state);
}

char *
life_describe_zoom (double cell_size)
{
  if (cell_size >= 1)
    /* Translators: the width of a cell in pixels. */
    return g_strdup_printf (_ ("%ld px"), lround (cell_size));
  if (cell_size > 0x1p-14)
    return g_strdup_printf ("1:%.*f", cell_size > 0.5, 1 / cell_size);
  return g_strdup_printf ("1:2^%ld", lround (-log2 (cell_size)));
}

char *
life_describe_number (gint64 number)
{
  g_autofree char *digits = life_count_format (ABS (number));

  return g_strconcat (number < 0 ? "−" : "", digits, NULL);
}

char *
life_describe_cursor (LifeEditor *editor)
{
  LifeBoard *board = life_editor_get_board (editor);
  LifePoint cell = life_editor_get_cursor (editor);
  LifePoint zero = life_edges_get_zero (life_board_get_edges (board));
  g_autofree char *row = life_describe_number (cell.y - zero.y);
  g_autofree char *column = life_describe_number (cell.x - zero.x);

  g_autofree char *state =
    life_describe_state (life_board_get_rule (board), life_board_get_cell (board, cell.x, cell.y));

  if (life_edges_are_unbounded (life_board_get_edges (board)))
    /* Translators: the place of a cell, and its state, such as "alive". */
    return g_strdup_printf (_ ("x = %s, y = %s: %s"), column, row, state);
  /* Translators: the last %s is the state of a cell, such as "alive". */
  return g_strdup_printf (_ ("Row %s, column %s: %s"), row, column, state);
}

static char *
describe_size (LifeRect area, LifeCount population)
{
  g_autofree char *width = life_count_format (area.width);
  g_autofree char *height = life_count_format (area.height);
  g_autofree char *cells = life_count_format (population);

  /* Translators: a width, a height, and the number of live cells. */
  return g_strdup_printf (
    ngettext ("%s × %s, %s cell", "%s × %s, %s cells", life_count_get_plural (population)), width,
    height, cells);
}

char *
life_describe_selection (LifeEditor *editor)
{
  const LifeGhost *ghost = life_editor_get_ghost (editor);
  LifeRect selection = life_editor_locate_selected (editor);

  if (ghost == NULL && life_rect_is_empty (life_editor_get_selection (editor)))
    return NULL;
  if (ghost == NULL && life_editor_get_floating (editor) != NULL &&
      !life_editor_is_floating (editor))
    {
      g_autofree char *generation =
        life_count_format (life_board_get_generation (life_editor_get_floating (editor)->board));

      return g_strdup_printf (_ ("Floating in generation %s. A nudge runs the board again"),
                              generation);
    }

  g_autofree char *size =
    ghost != NULL ? describe_size (ghost->piece.area, life_board_get_population (ghost->cells))
                  : describe_size (selection, life_editor_count_selected (editor));

  /* Translators: in these three, %s is such as "3 × 3, 5 cells". */
  if (ghost != NULL)
    return g_strdup_printf (_ ("%s. Click or press Enter to place, with Shift to repeat"), size);
  if (life_editor_is_floating (editor))
    return g_strdup_printf (_ ("Floating: %s. Arrow keys nudge it, and Enter puts it down"), size);
  return g_strdup_printf (_ ("Selected: %s. Arrow keys nudge it"), size);
}

static char *
list_amounts (LifePoint way, gint64 time)
{
  g_autofree char *x = life_count_format (ABS (way.x));
  g_autofree char *y = life_count_format (ABS (way.y));
  g_autofree char *generations = life_count_format (ABS (time));
  gulong plural = life_count_get_plural (ABS (time));
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (3, g_free, TRUE);

  if (way.x != 0)
    /* Translators: here and in the next, %s is a number of cells, as in "Moved 3 right". */
    g_ptr_array_add (parts, g_strdup_printf (way.x > 0 ? _ ("%s right") : _ ("%s left"), x));
  if (way.y != 0)
    g_ptr_array_add (parts, g_strdup_printf (way.y > 0 ? _ ("%s down") : _ ("%s up"), y));
  if (time != 0)
    g_ptr_array_add (
      parts,
      g_strdup_printf (time > 0 ? ngettext ("%s generation ahead", "%s generations ahead", plural)
                                : ngettext ("%s generation back", "%s generations back", plural),
                       generations));
  return parts->len > 0 ? g_strjoinv (", ", (char **) parts->pdata) : NULL;
}

char *
life_describe_way (LifeEditor *editor)
{
  const LifeGhost *ghost = life_editor_get_ghost (editor);
  const LifeFloating *floating = life_editor_get_floating (editor);

  if (ghost != NULL ? ghost->backdrop == NULL : floating == NULL)
    return NULL;

  const LifePiece *piece = ghost != NULL ? &ghost->piece : &floating->piece;
  g_autofree char *amounts = list_amounts (life_piece_get_way (piece), piece->generations);

  /* Translators: %s is such as "3 right, 1 down, 2 generations ahead". */
  return amounts != NULL ? g_strdup_printf (_ ("Moved %s"), amounts) : NULL;
}

char *
life_describe_forecast (LifeForecast *forecast)
{
  LifeBoard *future = life_forecast_get_board (forecast);

  if (future == NULL)
    return NULL;

  g_autofree char *generation = life_count_format (life_board_get_generation (future));

  return g_strdup_printf (life_board_get_population (future) > 0
                            ? _ ("The faint cells are generation %s")
                            : _ ("Nothing is left by generation %s"),
                          generation);
}

char *
life_describe_cut_off (LifeCount cells)
{
  g_autofree char *number = life_count_format (cells);

  return g_strdup_printf (ngettext ("%s cell was cut off at the border",
                                    "%s cells were cut off at the border",
                                    life_count_get_plural (cells)),
                          number);
}
