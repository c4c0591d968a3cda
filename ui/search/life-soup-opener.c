#include "ui/search/life-soup-opener.h"

#include "engine/base/life-job.h"
#include "engine/search/life-soup-fate.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-notify.h"

#include <glib/gi18n.h>

/* The cells in sight around an object's origin. */
#define SURROUNDINGS 20

typedef struct
{
  LifePattern *soup;
  char *code;
  LifeOrigin origin;
} SoupRequest;

struct _LifeSoupOpener
{
  GObject parent_instance;

  LifeTabs *tabs;
  LifeCanvas *canvas; /* weak */
  LifeProgress *job;
};

G_DEFINE_FINAL_TYPE (LifeSoupOpener, life_soup_opener, G_TYPE_OBJECT)

static void
request_free (gpointer data)
{
  g_autofree SoupRequest *request = data;

  life_pattern_free (request->soup);
  g_free (request->code);
}

static gboolean
find_origin (gpointer data, LifeProgress *progress, GError **error)
{
  SoupRequest *request = data;

  return request->code == NULL || life_soup_find_origin (request->soup->board, request->code,
                                                         &request->origin, progress, error);
}

static void
show_origin (LifeSoupOpener *self, const LifeOrigin *origin)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (LifeRect));

  g_array_append_val (places, origin->box);
  life_simulation_go_to (life_tab_get_simulation (life_tabs_get_selected (self->tabs)),
                         origin->generation);
  life_canvas_outline (self->canvas, places, origin->generation);
  life_canvas_fit_area (self->canvas, life_rect_grow (origin->box, SURROUNDINGS));
}

static void
show_soup (gpointer owner, gpointer data, const GError *error)
{
  LifeSoupOpener *self = owner;
  const SoupRequest *request = data;
  g_autoptr (LifeSnapshot) snapshot = life_snapshot_new (request->soup, NULL, NULL);

  g_clear_object (&self->job);
  if (error != NULL)
    {
      life_dialog_show_error (GTK_WIDGET (self->canvas), _ ("The Object Was Not Found"), error);
      return;
    }

  life_tabs_preview (self->tabs, snapshot);
  if (request->code != NULL)
    show_origin (self, &request->origin);
}

void
life_soup_opener_open (LifeSoupOpener *self,
                       const LifeSoups *soups,
                       guint64 number,
                       const char *code)
{
  SoupRequest *request = g_new (SoupRequest, 1);

  *request = (SoupRequest){ life_soups_dup_pattern (soups, number), g_strdup (code) };
  life_progress_abandon (&self->job);
  self->job = life_job_start (self, find_origin, show_soup, request, request_free);
  life_notify_progress (GTK_WIDGET (self->canvas), _ ("Finding the object"), self->job);
}

void
life_soup_opener_set_canvas (LifeSoupOpener *self, LifeCanvas *canvas)
{
  life_progress_abandon (&self->job);
  g_set_weak_pointer (&self->canvas, canvas);
}

static void
life_soup_opener_finalize (GObject *object)
{
  life_soup_opener_set_canvas (LIFE_SOUP_OPENER (object), NULL);
  g_object_unref (LIFE_SOUP_OPENER (object)->tabs);

  G_OBJECT_CLASS (life_soup_opener_parent_class)->finalize (object);
}

static void
life_soup_opener_class_init (LifeSoupOpenerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_soup_opener_finalize;
}

static void
life_soup_opener_init (LifeSoupOpener *self)
{
}

LifeSoupOpener *
life_soup_opener_new (LifeTabs *tabs)
{
  LifeSoupOpener *self = g_object_new (LIFE_TYPE_SOUP_OPENER, NULL);

  self->tabs = g_object_ref (tabs);
  return self;
}
