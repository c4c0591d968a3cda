#include "ui/scripts/life-script-menu.h"

#include "engine/base/life-abridge.h"
#include "engine/base/life-job.h"
#include "engine/base/life-signal.h"
#include "engine/scripts/life-script-list.h"
#include "ui/common/life-actions.h"
#include "ui/common/life-dialogs.h"

#include <glib/gi18n.h>

#define NAME_LENGTH_MAX 40

typedef struct
{
  GArray *own;
  GArray *examples;
} ScriptListing;

struct _LifeScriptMenu
{
  GObject parent_instance;

  GtkWidget *widget; /* owns this */
  GMenu *own;
  GMenu *examples;
  ScriptListing shown;
  LifeProgress *job;
};

G_DEFINE_FINAL_TYPE (LifeScriptMenu, life_script_menu, G_TYPE_OBJECT)

static char *examples_folder;

void
life_script_menu_set_examples (const char *folder)
{
  g_free (examples_folder);
  examples_folder = g_strdup (folder);
}

static gboolean
list (gpointer data, LifeProgress *progress, GError **error)
{
  g_autofree char *folder = life_scripts_dup_folder ();

  *(ScriptListing *) data =
    (ScriptListing){ life_scripts_list (folder),
                     life_scripts_list (examples_folder != NULL ? examples_folder : "") };
  return TRUE;
}

static void
listing_clear (ScriptListing *listing)
{
  g_clear_pointer (&listing->own, g_array_unref);
  g_clear_pointer (&listing->examples, g_array_unref);
}

static void
listing_free (gpointer listing)
{
  listing_clear (listing);
  g_free (listing);
}

/* An item whose action does not exist is greyed out. */
static GMenuItem *
make_item (const LifeScriptFile *file)
{
  g_autofree char *name = life_abridge (file->name, NAME_LENGTH_MAX, 1);
  g_autoptr (GString) label = g_string_new (NULL);

  g_string_printf (label, file->is_executable ? "%s" : _ ("%s (not executable)"), name);
  g_string_replace (label, "_", "__", 0);

  GMenuItem *item = g_menu_item_new (label->str, NULL);

  g_menu_item_set_action_and_target (item, file->is_executable ? "win.run-script" : "win.none",
                                     "^ay", file->path);
  return item;
}

static gboolean
are_same (const GArray *a, const GArray *b)
{
  for (guint i = 0; a != NULL && a->len == b->len && i < a->len; i++)
    {
      const LifeScriptFile *one = &g_array_index (a, LifeScriptFile, i);
      const LifeScriptFile *other = &g_array_index (b, LifeScriptFile, i);

      if (!g_str_equal (one->path, other->path) || one->is_executable != other->is_executable)
        return FALSE;
    }
  return a != NULL && a->len == b->len;
}

/* A menu that is open is left alone unless it has changed, since it would lose the focus. */
static void
fill (GMenu *section, GArray **shown, GArray *files)
{
  if (are_same (*shown, files))
    return;

  g_clear_pointer (shown, g_array_unref);
  *shown = g_array_ref (files);
  g_menu_remove_all (section);
  for (guint i = 0; i < files->len; i++)
    {
      g_autoptr (GMenuItem) item = make_item (&g_array_index (files, LifeScriptFile, i));

      g_menu_append_item (section, item);
    }
}

static void
on_listed (gpointer owner, gpointer data, const GError *error)
{
  LifeScriptMenu *self = owner;
  const ScriptListing *listing = data;

  fill (self->own, &self->shown.own, listing->own);
  fill (self->examples, &self->shown.examples, listing->examples);
}

static void
on_shown (LifeScriptMenu *self, GParamSpec *pspec, GAction *action)
{
  g_autoptr (GVariant) is_shown = g_action_get_state (action);

  if (!g_variant_get_boolean (is_shown))
    return;

  life_progress_abandon (&self->job);
  self->job = life_job_start (self, list, on_listed, g_new0 (ScriptListing, 1), listing_free);
}

static gboolean
lists (const GArray *files, const char *path)
{
  for (guint i = 0; files != NULL && i < files->len; i++)
    if (g_str_equal (g_array_index (files, LifeScriptFile, i).path, path))
      return TRUE;
  return FALSE;
}

/* Other programs on the bus can call an action too. */
static void
choose (LifeScriptMenu *self, GVariant *target)
{
  const char *path = g_variant_get_bytestring (target);

  if (lists (self->shown.own, path) || lists (self->shown.examples, path))
    g_signal_emit_by_name (self, "chosen", path);
}

static void
open_folder (LifeScriptMenu *self)
{
  g_autofree char *folder = life_scripts_dup_folder ();

  life_dialog_open_folder (self->widget, folder);
}

static void
life_script_menu_finalize (GObject *object)
{
  LifeScriptMenu *self = LIFE_SCRIPT_MENU (object);

  life_progress_abandon (&self->job);
  g_object_unref (self->own);
  g_object_unref (self->examples);
  listing_clear (&self->shown);

  G_OBJECT_CLASS (life_script_menu_parent_class)->finalize (object);
}

static void
life_script_menu_class_init (LifeScriptMenuClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_script_menu_finalize;

  g_signal_new ("chosen", LIFE_TYPE_SCRIPT_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
life_script_menu_init (LifeScriptMenu *self)
{
}

LifeScriptMenu *
life_script_menu_new (GtkWidget *widget, GMenu *own, GMenu *examples, GActionMap *actions)
{
  LifeScriptMenu *self = g_object_new (LIFE_TYPE_SCRIPT_MENU, NULL);
  g_autoptr (GSimpleAction) shown =
    g_simple_action_new_stateful ("scripts-shown", NULL, g_variant_new_boolean (FALSE));

  self->widget = widget;
  self->own = g_object_ref (own);
  self->examples = g_object_ref (examples);
  life_signal_follow (shown, "notify::state", on_shown, self);
  g_action_map_add_action (actions, G_ACTION (shown));
  life_action_add (actions, "run-script", "ay", choose, self);
  life_action_add (actions, "open-scripts-folder", NULL, open_folder, self);
  return self;
}
