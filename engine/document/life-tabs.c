#include "engine/document/life-tabs.h"

#include "engine/base/life-signal.h"

#define CLOSED_MAX 10

struct _LifeTabs
{
  GObject parent_instance;

  GPtrArray *tabs;
  LifeTab *selected;
  GQueue closed; /* of LifeTabState, the latest first */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (LifeTabs, life_tabs, G_TYPE_OBJECT)

static void
emit_changed (LifeTabs *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
emit_emptied (LifeTabs *self)
{
  g_signal_emit_by_name (self, "emptied");
}

static gboolean
has_number (gconstpointer tab, gconstpointer number)
{
  return life_tab_get_number ((LifeTab *) tab) == *(const guint *) number;
}

/* An untitled tab takes the least number that is free, and keeps it. */
static void
number_tabs (LifeTabs *self)
{
  for (guint i = 0, number = 1; i < self->tabs->len; i++)
    {
      LifeTab *tab = self->tabs->pdata[i];
      const LifeSnapshot *snapshot = life_document_get_snapshot (life_tab_get_document (tab));

      if (snapshot->file != NULL || snapshot->pattern->name != NULL)
        life_tab_set_number (tab, 0);
      else if (life_tab_get_number (tab) == 0)
        {
          while (g_ptr_array_find_with_equal_func (self->tabs, &number, has_number, NULL))
            number++;
          life_tab_set_number (tab, number);
        }
    }
}

static void
on_document_described (LifeTabs *self, GParamSpec *pspec, LifeDocument *document)
{
  number_tabs (self);
  if (self->selected != NULL && document == life_tab_get_document (self->selected))
    g_signal_emit_by_name (self, "described");
}

static guint
find_position (LifeTabs *self, LifeTab *tab)
{
  guint position = 0;

  g_ptr_array_find (self->tabs, tab, &position);
  return position;
}

static LifeTab *
find (LifeTabs *self, gboolean (*matches) (LifeTab *tab))
{
  for (guint i = 0; i < self->tabs->len; i++)
    if (matches (self->tabs->pdata[i]))
      return self->tabs->pdata[i];
  return NULL;
}

static LifeTab *
add (LifeTabs *self, const LifeTabState *state)
{
  LifeTab *tab = life_tab_new (state);

  g_ptr_array_add (self->tabs, tab);
  number_tabs (self);
  life_signal_follow (tab, "changed", emit_changed, self);
  life_signal_follow (life_tab_get_document (tab), "notify", on_document_described, self);
  life_signal_follow (life_document_get_queue (life_tab_get_document (tab)), "emptied",
                      emit_emptied, self);
  g_signal_emit_by_name (self, "added", tab);
  return tab;
}

LifeTabs *
life_tabs_new (GPtrArray *states, guint selected)
{
  LifeTabs *self = g_object_new (LIFE_TYPE_TABS, NULL);

  for (guint i = 0; states != NULL && i < states->len; i++)
    add (self, states->pdata[i]);
  if (self->tabs->len == 0)
    life_tabs_add_blank (self);
  self->selected = self->tabs->pdata[MIN (selected, self->tabs->len - 1)];
  return self;
}

guint
life_tabs_capture (LifeTabs *self, GPtrArray *states)
{
  for (guint i = 0; i < self->tabs->len; i++)
    g_ptr_array_add (states, life_tab_capture (self->tabs->pdata[i]));
  return find_position (self, self->selected);
}

guint
life_tabs_count (LifeTabs *self)
{
  return self->tabs->len;
}

LifeTab *
life_tabs_get (LifeTabs *self, guint position)
{
  g_return_val_if_fail (position < self->tabs->len, NULL);

  return self->tabs->pdata[position];
}

LifeTab *
life_tabs_get_selected (LifeTabs *self)
{
  return self->selected;
}

LifeDocument *
life_tabs_get_document (LifeTabs *self)
{
  return life_tab_get_document (self->selected);
}

LifeTab *
life_tabs_find_file (LifeTabs *self, GFile *file)
{
  for (guint i = 0; file != NULL && i < self->tabs->len; i++)
    {
      GFile *own = life_document_get_file (life_tab_get_document (self->tabs->pdata[i]));

      if (own != NULL && g_file_equal (own, file))
        return self->tabs->pdata[i];
    }
  return NULL;
}

void
life_tabs_select (LifeTabs *self, LifeTab *tab)
{
  if (tab == self->selected)
    return;

  if (self->selected != NULL)
    life_simulation_put_away (life_tab_get_simulation (self->selected));
  self->selected = tab;
  g_signal_emit_by_name (self, "selected");
  g_signal_emit_by_name (self, "described");
  emit_changed (self);
}

void
life_tabs_move (LifeTabs *self, LifeTab *tab, guint position)
{
  g_ptr_array_steal_index (self->tabs, find_position (self, tab));
  g_ptr_array_insert (self->tabs, (int) position, tab);
  emit_changed (self);
}

static LifeTab *
add_snapshot (LifeTabs *self, const LifeSnapshot *snapshot)
{
  g_autoptr (LifeTabState) state = life_tab_state_new (life_snapshot_copy (snapshot));

  return add (self, state);
}

void
life_tabs_add_blank (LifeTabs *self)
{
  g_autoptr (LifeBoard) board = life_board_new (life_rule_conway (), life_edges_unbounded ());
  g_autoptr (LifePattern) pattern = life_pattern_new (board, NULL);
  g_autoptr (LifeSnapshot) blank = life_snapshot_new (pattern, NULL, NULL);

  life_tabs_select (self, add_snapshot (self, blank));
}

/* The tab that has the file of snapshot already, brought up to date unless it is unsaved. */
static LifeTab *
find_open (LifeTabs *self, const LifeSnapshot *snapshot)
{
  LifeTab *tab = life_tabs_find_file (self, snapshot->file);
  LifeDocument *document = tab != NULL ? life_tab_get_document (tab) : NULL;

  if (tab != NULL && life_document_is_untouched (document) &&
      g_strcmp0 (life_document_get_snapshot (document)->file_tag, snapshot->file_tag) != 0)
    life_document_replace (document, snapshot);
  return tab;
}

/* spare may be NULL. */
static LifeTab *
fill (LifeTabs *self, LifeTab *spare, const LifeSnapshot *snapshot)
{
  if (spare == NULL && life_tab_is_blank (self->selected))
    spare = self->selected;
  if (spare == NULL)
    return add_snapshot (self, snapshot);

  life_document_replace (life_tab_get_document (spare), snapshot);
  return spare;
}

void
life_tabs_open (LifeTabs *self, const LifeSnapshot *snapshot)
{
  LifeTab *tab = find_open (self, snapshot);

  if (tab == NULL)
    tab = fill (self, NULL, snapshot);
  life_tab_set_preview (tab, FALSE);
  life_tabs_select (self, tab);
}

/* NULL if there is none, or if its first edit is under way. */
static LifeTab *
find_spare_preview (LifeTabs *self)
{
  LifeTab *preview = find (self, life_tab_is_preview);

  if (preview == NULL || life_document_is_untouched (life_tab_get_document (preview)))
    return preview;
  life_tab_set_preview (preview, FALSE);
  return NULL;
}

void
life_tabs_preview (LifeTabs *self, const LifeSnapshot *snapshot)
{
  LifeTab *tab = find_open (self, snapshot);

  if (tab == NULL)
    {
      tab = fill (self, find_spare_preview (self), snapshot);
      life_tab_set_preview (tab, TRUE);
    }
  life_tabs_select (self, tab);
}

static void
remember (LifeTabs *self, LifeTab *tab)
{
  LifeTabState *state = life_tab_capture (tab);

  state->is_preview = FALSE;
  g_queue_push_head (&self->closed, state);
  if (self->closed.length > CLOSED_MAX)
    life_tab_state_free (g_queue_pop_tail (&self->closed));
}

void
life_tabs_remove (LifeTabs *self, LifeTab *tab)
{
  guint position = find_position (self, tab), last = self->tabs->len - 1;

  g_ptr_array_steal_index (self->tabs, position);
  if (last == 0)
    life_tabs_add_blank (self);
  else if (tab == self->selected)
    life_tabs_select (self, self->tabs->pdata[MIN (position, last - 1)]);
  if (!life_tab_is_blank (tab))
    remember (self, tab);

  g_signal_emit_by_name (self, "removed", tab);
  g_object_unref (tab);
  emit_changed (self);
}

gboolean
life_tabs_can_reopen (LifeTabs *self)
{
  return self->closed.length > 0;
}

void
life_tabs_reopen (LifeTabs *self)
{
  g_autoptr (LifeTabState) state = g_queue_pop_head (&self->closed);

  if (state == NULL)
    return;

  LifeTab *blank =
    life_tab_is_blank (self->selected) && self->tabs->len == 1 ? self->selected : NULL;
  LifeTab *open =
    state->snapshot->modified ? NULL : life_tabs_find_file (self, state->snapshot->file);

  life_tabs_select (self, open != NULL ? open : add (self, state));
  if (blank != NULL)
    life_tabs_remove (self, blank);
  emit_changed (self);
}

gboolean
life_tabs_are_busy (LifeTabs *self)
{
  return find (self, life_tab_is_busy) != NULL;
}

static void
life_tabs_finalize (GObject *object)
{
  LifeTabs *self = LIFE_TABS (object);

  g_ptr_array_unref (self->tabs);
  g_queue_clear_full (&self->closed, (GDestroyNotify) life_tab_state_free);

  G_OBJECT_CLASS (life_tabs_parent_class)->finalize (object);
}

static void
life_tabs_class_init (LifeTabsClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = life_tabs_finalize;

  g_signal_new ("added", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                LIFE_TYPE_TAB);
  g_signal_new ("removed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                LIFE_TYPE_TAB);
  g_signal_new ("selected", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("described", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("emptied", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  changed_signal =
    g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
life_tabs_init (LifeTabs *self)
{
  self->tabs = g_ptr_array_new_with_free_func (g_object_unref);
}
