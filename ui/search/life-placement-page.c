#include "ui/search/life-placement-page.h"

#include "engine/base/life-abridge.h"
#include "engine/library/life-reaction-words.h"
#include "ui/common/life-widget-style.h"
#include "ui/search/life-result-list.h"

#include <glib/gi18n.h>

#define TEXT_LENGTH_MAX 200

/* All the messes are one result, unless an object is asked for. */
static const char mess_key[] = "mess";

struct _LifePlacementPage
{
  AdwBin parent_instance;

  GtkAdjustment *within;
  GtkLabel *status;
  GtkButton *search_button;
  GtkEditable *filter;
  LifeResultList *list;
  GtkWidget *stepper;
  GtkLabel *step_label;

  LifeCanvas *canvas; /* weak */
  LifePlacer *placer;
  GSignalGroup *placer_signals;
  GSignalGroup *editor_signals;
  char *failure;

  GPtrArray *reactions; /* that are on show, or NULL */
  GHashTable *groups;   /* a LifeReaction for the key of each result */
};

G_DEFINE_FINAL_TYPE (LifePlacementPage, life_placement_page, ADW_TYPE_BIN)

static LifeBoard *
dup_picture (gpointer self, const char *key)
{
  const LifeReaction *group = g_hash_table_lookup (LIFE_PLACEMENT_PAGE (self)->groups, key);

  return group != NULL ? life_board_ref (group->sample) : NULL;
}

static char *
describe_count (guint count)
{
  g_autofree char *number = life_count_format (count);

  return g_strdup_printf (ngettext ("%s placement", "%s placements", count), number);
}

static void
add_result (LifePlacementPage *self, GArray *results, char *key, LifeReaction *group)
{
  gboolean is_mess = g_str_equal (key, mess_key);
  g_autofree char *title =
    is_mess && !group->is_wreck ? g_strdup (_ ("Makes a mess")) : life_reaction_summarize (group);
  g_autofree char *objects = is_mess ? NULL : life_reaction_explain (group);
  g_autofree char *count = describe_count (group->placements->len);
  g_autofree char *subtitle = g_strjoin (" · ", count, objects, NULL);

  g_hash_table_insert (self->groups, g_strdup (key), group);
  life_results_add (results, (LifeResult){ key, life_abridge (title, TEXT_LENGTH_MAX, 1),
                                           life_abridge (subtitle, TEXT_LENGTH_MAX, 1) });
}

/* In the order of how much they are wanted. */
typedef enum
{
  RANK_SURVIVAL,
  RANK_TIDY,
  RANK_MESS,
  RANK_OTHER,
  RANK_APART,
  N_RANKS,
} Rank;

static Rank
get_rank (const LifeReaction *reaction, const char *wanted)
{
  if (*wanted != '\0')
    return life_reaction_makes (reaction, wanted) ? RANK_TIDY : N_RANKS;
  if (reaction->is_alone || reaction->kind == LIFE_REACTION_PERIODIC)
    return RANK_SURVIVAL;
  if (reaction->kind == LIFE_REACTION_SETTLES)
    return life_reaction_is_mess (reaction) ? RANK_MESS : RANK_TIDY;
  return reaction->kind == LIFE_REACTION_APART ? RANK_APART : RANK_OTHER;
}

static void
add_rank (LifePlacementPage *self, GArray *results, Rank rank, const guint8 *ranks)
{
  LifeReaction *mess = NULL;

  for (guint i = 0; i < self->reactions->len; i++)
    {
      const LifeReaction *reaction = self->reactions->pdata[i];

      if (ranks[i] != rank)
        continue;
      if (rank != RANK_MESS)
        add_result (self, results, life_reaction_dup_key (reaction), life_reaction_copy (reaction));
      else if (mess == NULL)
        mess = life_reaction_copy (reaction);
      else
        g_array_append_vals (mess->placements, reaction->placements->data,
                             reaction->placements->len);
    }
  if (mess != NULL)
    add_result (self, results, g_strdup (mess_key), mess);
}

static GArray *
list_results (LifePlacementPage *self)
{
  GArray *results = life_results_new ();

  g_hash_table_remove_all (self->groups);
  if (self->reactions == NULL)
    return results;

  g_autofree char *wanted = g_strstrip (g_strdup (gtk_editable_get_text (self->filter)));
  g_autofree guint8 *ranks = g_new (guint8, self->reactions->len);

  for (guint i = 0; i < self->reactions->len; i++)
    ranks[i] = get_rank (self->reactions->pdata[i], wanted);
  for (Rank rank = 0; rank < N_RANKS; rank++)
    add_rank (self, results, rank, ranks);
  return results;
}

static const LifeReaction *
get_chosen (LifePlacementPage *self)
{
  const char *key = life_result_list_get_chosen (self->list);

  return key != NULL && life_placer_get_reactions (self->placer) != NULL
           ? g_hash_table_lookup (self->groups, key)
           : NULL;
}

/* Which of them is on the board, or −1. */
static int
find_step (LifePlacementPage *self, const LifeReaction *chosen)
{
  for (guint i = 0; chosen != NULL && i < chosen->placements->len; i++)
    if (life_placer_has_laid (self->placer, &g_array_index (chosen->placements, LifePlacement, i)))
      return (int) i;
  return -1;
}

static char *
describe_search (LifePlacementPage *self, gboolean has_piece)
{
  guint n_tried = 0;

  if (life_placer_get_reactions (self->placer) == NULL)
    return g_strdup (self->failure != NULL ? self->failure
                     : has_piece ? _ ("Tries the selection in every place, turn and phase.")
                                 : _ ("Select or paste the piece to place."));

  for (guint i = 0; i < self->reactions->len; i++)
    n_tried += ((LifeReaction *) self->reactions->pdata[i])->placements->len;

  g_autofree char *number = life_count_format (n_tried);
  LifeProgress *progress = life_placer_get_progress (self->placer);

  if (progress != NULL)
    return g_strdup_printf (_ ("%s tried, %d%%"), number,
                            (int) (100 * life_progress_get_fraction (progress)));
  if (n_tried > 0 && g_hash_table_size (self->groups) == 0)
    return g_strdup (_ ("No placement makes that object"));
  return g_strdup_printf (_ ("%s tried"), number);
}

static void
show_state (LifePlacementPage *self)
{
  LifeEditor *editor = life_placer_get_editor (self->placer);
  gboolean has_piece = !life_rect_is_empty (life_editor_get_selection (editor));
  gboolean is_running = life_placer_get_progress (self->placer) != NULL;
  gboolean applies = life_placer_get_reactions (self->placer) != NULL;
  g_autofree char *status = describe_search (self, has_piece);
  const LifeReaction *chosen = get_chosen (self);
  int index = find_step (self, chosen);
  g_autofree char *step = index >= 0
                            ? g_strdup_printf (_ ("%u of %u"), index + 1, chosen->placements->len)
                            : g_strdup ("");

  life_label_update (self->status, status);
  life_label_update (self->step_label, step);
  gtk_button_set_label (self->search_button, is_running ? _ ("Stop") : C_ ("verb", "Search"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->search_button), is_running || has_piece);
  gtk_widget_set_sensitive (GTK_WIDGET (self->filter), applies);
  gtk_widget_set_sensitive (GTK_WIDGET (self->list), applies);
  gtk_widget_set_sensitive (self->stepper, chosen != NULL);
}

static void
replace_results (LifePlacementPage *self)
{
  g_autoptr (GArray) results = list_results (self);

  life_result_list_replace (self->list, results);
  show_state (self);
}

/* Results that no longer apply stay, greyed out, since the next moment may bring them back. */
static void
on_placer_changed (LifePlacementPage *self)
{
  GPtrArray *reactions = life_placer_get_reactions (self->placer);

  if (reactions != NULL && reactions != self->reactions)
    {
      g_clear_pointer (&self->reactions, g_ptr_array_unref);
      self->reactions = g_ptr_array_ref (reactions);

      g_autoptr (GArray) results = list_results (self);

      life_result_list_update (self->list, results);
    }
  show_state (self);
}

static void
on_failed (LifePlacementPage *self, const GError *error)
{
  self->failure = g_strdup (error->message);
  show_state (self);
}

static void
forget (LifePlacementPage *self)
{
  g_clear_pointer (&self->failure, g_free);
  g_clear_pointer (&self->reactions, g_ptr_array_unref);
  g_hash_table_remove_all (self->groups);
  life_result_list_replace (self->list, NULL);
}

void
life_placement_page_start (LifePlacementPage *self)
{
  forget (self);
  life_placer_start (self->placer, (guint) gtk_adjustment_get_value (self->within));
}

static void
toggle_running (LifePlacementPage *self)
{
  if (life_placer_get_progress (self->placer) != NULL)
    life_placer_stop (self->placer);
  else
    life_placement_page_start (self);
}

static void
take_step (LifePlacementPage *self, int direction)
{
  const LifeReaction *chosen = get_chosen (self);

  if (chosen == NULL)
    return;

  int count = (int) chosen->placements->len, step = direction != 0 ? find_step (self, chosen) : -1;
  LifePlacement placement = g_array_index (chosen->placements, LifePlacement,
                                           step < 0 ? 0 : (step + count + direction) % count);

  life_placer_lay (self->placer, &placement);
  life_canvas_keep_in_sight (self->canvas, life_rect_between (placement.corner, placement.corner));
  show_state (self);
}

static void
lay_first (LifePlacementPage *self)
{
  take_step (self, 0);
}

static void
lay_previous (LifePlacementPage *self)
{
  take_step (self, -1);
}

static void
lay_next (LifePlacementPage *self)
{
  take_step (self, 1);
}

void
life_placement_page_set_tab (LifePlacementPage *self, LifeTab *tab, LifeCanvas *canvas)
{
  g_set_weak_pointer (&self->canvas, canvas);
  g_set_object (&self->placer, life_tab_get_placer (tab));
  g_signal_group_set_target (self->placer_signals, self->placer);
  g_signal_group_set_target (self->editor_signals, life_tab_get_editor (tab));
  forget (self);
  gtk_editable_set_text (self->filter, "");
  on_placer_changed (self);
}

static gboolean
life_placement_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (LIFE_PLACEMENT_PAGE (widget)->search_button));
}

static void
life_placement_page_dispose (GObject *object)
{
  LifePlacementPage *self = LIFE_PLACEMENT_PAGE (object);

  g_clear_object (&self->placer_signals);
  g_clear_object (&self->editor_signals);
  g_clear_weak_pointer (&self->canvas);

  G_OBJECT_CLASS (life_placement_page_parent_class)->dispose (object);
}

static void
life_placement_page_finalize (GObject *object)
{
  LifePlacementPage *self = LIFE_PLACEMENT_PAGE (object);

  g_clear_object (&self->placer);
  g_clear_pointer (&self->reactions, g_ptr_array_unref);
  g_hash_table_unref (self->groups);
  g_free (self->failure);

  G_OBJECT_CLASS (life_placement_page_parent_class)->finalize (object);
}

static void
life_placement_page_class_init (LifePlacementPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_placement_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = life_placement_page_finalize;
  widget_class->grab_focus = life_placement_page_grab_focus;

  g_type_ensure (LIFE_TYPE_RESULT_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-placement-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LifePlacementPage, within);
  gtk_widget_class_bind_template_child (widget_class, LifePlacementPage, status);
  gtk_widget_class_bind_template_child (widget_class, LifePlacementPage, search_button);
  gtk_widget_class_bind_template_child (widget_class, LifePlacementPage, filter);
  gtk_widget_class_bind_template_child (widget_class, LifePlacementPage, list);
  gtk_widget_class_bind_template_child (widget_class, LifePlacementPage, stepper);
  gtk_widget_class_bind_template_child (widget_class, LifePlacementPage, step_label);
  gtk_widget_class_bind_template_callback (widget_class, lay_first);
  gtk_widget_class_bind_template_callback (widget_class, lay_next);
  gtk_widget_class_bind_template_callback (widget_class, lay_previous);
  gtk_widget_class_bind_template_callback (widget_class, replace_results);
  gtk_widget_class_bind_template_callback (widget_class, toggle_running);
}

static void
life_placement_page_init (LifePlacementPage *self)
{
  self->groups =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) life_reaction_free);
  self->placer_signals = g_signal_group_new (LIFE_TYPE_PLACER);
  self->editor_signals = g_signal_group_new (LIFE_TYPE_EDITOR);
  g_signal_group_connect_swapped (self->placer_signals, "changed", G_CALLBACK (on_placer_changed),
                                  self);
  g_signal_group_connect_swapped (self->placer_signals, "failed", G_CALLBACK (on_failed), self);
  g_signal_group_connect_swapped (self->editor_signals, "changed", G_CALLBACK (show_state), self);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_adjustment_configure (self->within, LIFE_PLACEMENT_WITHIN, 0, LIFE_PLACEMENT_WITHIN_MAX, 1,
                            LIFE_PLACEMENT_WITHIN, 0);
  life_result_list_set_up (self->list, _ ("Outcomes"), dup_picture, self);
}
