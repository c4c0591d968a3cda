#include "engine/document/life-closer.h"

#include "engine/base/life-signal.h"

typedef enum
{
  FATE_OPEN = 1,
  FATE_ASKED,
  FATE_TO_SAVE,
  FATE_SAVING,
  FATE_DISCARDED,
} Fate;

struct _LifeCloser
{
  GObject parent_instance;

  LifeTabs *tabs;
  GHashTable *fates; /* of the tabs that are to close */
  gboolean closes_window;
  guint idle;
};

G_DEFINE_FINAL_TYPE (LifeCloser, life_closer, G_TYPE_OBJECT)

static gboolean
has_request (LifeCloser *self)
{
  return g_hash_table_size (self->fates) > 0;
}

static void
set_fate (LifeCloser *self, LifeTab *tab, Fate fate)
{
  g_hash_table_insert (self->fates, tab, GINT_TO_POINTER (fate));
}

/* In the order of the tabs. */
static GPtrArray *
list (LifeCloser *self, Fate fate)
{
  GPtrArray *tabs = g_ptr_array_new ();

  for (guint i = 0; i < life_tabs_count (self->tabs); i++)
    if (g_hash_table_lookup (self->fates, life_tabs_get (self->tabs, i)) == GINT_TO_POINTER (fate))
      g_ptr_array_add (tabs, life_tabs_get (self->tabs, i));
  return tabs;
}

static LifeTab *
find_first (LifeCloser *self, Fate fate)
{
  g_autoptr (GPtrArray) tabs = list (self, fate);

  return tabs->len > 0 ? tabs->pdata[0] : NULL;
}

static gboolean
is_unsaved (LifeTab *tab)
{
  return life_document_get_modified (life_tab_get_document (tab));
}

static gboolean
is_tab_busy (gpointer tab, gpointer fate, gpointer unused)
{
  return life_tab_is_busy (tab);
}

static void
finish (LifeCloser *self)
{
  g_autoptr (GPtrArray) going = list (self, FATE_DISCARDED);
  gboolean closes_window = self->closes_window;

  if (!closes_window)
    g_ptr_array_extend_and_steal (going, list (self, FATE_OPEN));
  g_hash_table_remove_all (self->fates);
  self->closes_window = FALSE;

  for (guint i = 0; i < going->len; i++)
    life_tabs_remove (self->tabs, going->pdata[i]);
  if (closes_window)
    g_signal_emit_by_name (self, "window-closed");
}

static void
ask_or_finish (LifeCloser *self)
{
  g_autoptr (GPtrArray) open = list (self, FATE_OPEN);

  for (guint i = 0; i < open->len; i++)
    if (is_unsaved (open->pdata[i]))
      set_fate (self, open->pdata[i], FATE_ASKED);

  g_autoptr (GPtrArray) asked = list (self, FATE_ASKED);

  if (asked->len == 0)
    {
      finish (self);
      return;
    }
  if (!g_ptr_array_find (asked, life_tabs_get_selected (self->tabs), NULL))
    life_tabs_select (self->tabs, asked->pdata[0]);
  g_signal_emit_by_name (self, "ask", asked);
}

static void
save (LifeCloser *self, LifeTab *tab)
{
  set_fate (self, tab, FATE_SAVING);
  life_tabs_select (self->tabs, tab);
  life_saver_save (life_tab_get_saver (tab));
}

static gboolean
proceed (gpointer data)
{
  g_autoptr (LifeCloser) self = g_object_ref (data);
  LifeTab *saved = find_first (self, FATE_SAVING), *next = find_first (self, FATE_TO_SAVE);

  self->idle = 0;
  if (find_first (self, FATE_ASKED) != NULL ||
      g_hash_table_find (self->fates, is_tab_busy, NULL) != NULL)
    return G_SOURCE_REMOVE;

  if (saved != NULL)
    set_fate (self, saved, FATE_OPEN);
  if (saved != NULL && is_unsaved (saved))
    life_closer_cancel (self);
  else if (next != NULL)
    save (self, next);
  else
    ask_or_finish (self);
  return G_SOURCE_REMOVE;
}

/* Not from within a turn of the tab that is to go, but before the next input. */
static void
proceed_soon (LifeCloser *self)
{
  if (self->idle == 0 && has_request (self))
    self->idle = g_idle_add_full (G_PRIORITY_HIGH, proceed, self, NULL);
}

void
life_closer_close_tab (LifeCloser *self, LifeTab *tab)
{
  if (g_hash_table_contains (self->fates, tab))
    return;

  set_fate (self, tab, FATE_OPEN);
  life_player_set_playing (LIFE_PLAYER (life_tab_get_simulation (tab)), FALSE);
  life_saver_check (life_tab_get_saver (tab));
  proceed_soon (self);
}

void
life_closer_close_window (LifeCloser *self)
{
  self->closes_window = TRUE;
  for (guint i = 0; i < life_tabs_count (self->tabs); i++)
    life_closer_close_tab (self, life_tabs_get (self->tabs, i));
}

void
life_closer_answer (LifeCloser *self, GPtrArray *kept)
{
  g_autoptr (GPtrArray) asked = list (self, FATE_ASKED);

  for (guint i = 0; i < asked->len; i++)
    set_fate (self, asked->pdata[i],
              kept != NULL && g_ptr_array_find (kept, asked->pdata[i], NULL) ? FATE_TO_SAVE
                                                                             : FATE_DISCARDED);
  proceed_soon (self);
}

void
life_closer_cancel (LifeCloser *self)
{
  if (!has_request (self))
    return;

  g_clear_handle_id (&self->idle, g_source_remove);
  g_hash_table_remove_all (self->fates);
  self->closes_window = FALSE;
  g_signal_emit_by_name (self, "cancelled");
}

void
life_closer_set_unattended (LifeCloser *self, gboolean unattended)
{
  if (unattended)
    life_closer_cancel (self);
  for (guint i = 0; i < life_tabs_count (self->tabs); i++)
    life_saver_set_unattended (life_tab_get_saver (life_tabs_get (self->tabs, i)), unattended);
}

/* A file that was opened meanwhile would go with the window. */
static void
on_added (LifeCloser *self, LifeTab *tab)
{
  if (self->closes_window)
    life_closer_close_tab (self, tab);
}

static void
on_removed (LifeCloser *self, LifeTab *tab)
{
  g_hash_table_remove (self->fates, tab);
}

static void
life_closer_finalize (GObject *object)
{
  LifeCloser *self = LIFE_CLOSER (object);

  g_clear_handle_id (&self->idle, g_source_remove);
  g_hash_table_unref (self->fates);
  g_object_unref (self->tabs);

  G_OBJECT_CLASS (life_closer_parent_class)->finalize (object);
}

static void
life_closer_class_init (LifeCloserClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = life_closer_finalize;

  g_signal_new ("ask", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_PTR_ARRAY);
  g_signal_new ("window-closed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("cancelled", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
life_closer_init (LifeCloser *self)
{
  self->fates = g_hash_table_new (NULL, NULL);
}

LifeCloser *
life_closer_new (LifeTabs *tabs)
{
  LifeCloser *self = g_object_new (LIFE_TYPE_CLOSER, NULL);

  self->tabs = g_object_ref (tabs);
  life_signal_follow (tabs, "emptied", proceed_soon, self);
  life_signal_follow (tabs, "added", on_added, self);
  life_signal_follow (tabs, "removed", on_removed, self);
  return self;
}
