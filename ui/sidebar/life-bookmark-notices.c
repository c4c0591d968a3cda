#include "ui/sidebar/life-bookmark-notices.h"

#include "engine/base/life-signal.h"
#include "engine/bookmarks/life-bookmarks.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-notify.h"

#include <glib/gi18n.h>

/* Every window hears of the bookmarks, and the one that was last used speaks for all. */
static gboolean
is_in_front (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkApplication *application =
    GTK_IS_WINDOW (root) ? gtk_window_get_application (GTK_WINDOW (root)) : NULL;

  return application != NULL &&
         gtk_application_get_active_window (application) == GTK_WINDOW (root);
}

static void
announce_added (GtkWidget *widget, LifeBookmark *bookmark)
{
  g_autofree char *text =
    g_strdup_printf (_ ("Bookmarked as “%s”"), life_bookmark_get_pattern (bookmark)->name);

  if (is_in_front (widget))
    life_notify (widget, text);
}

static void
offer (GtkWidget *widget, const char *text, const char *label, const char *name, const char *ids)
{
  g_autoptr (GVariant) target = g_variant_ref_sink (g_variant_new_string (ids));
  g_autofree char *action = g_action_print_detailed_name (name, target);

  if (is_in_front (widget))
    life_notify_with_action (widget, text, label, action);
}

static void
announce_known (GtkWidget *widget, LifeBookmark *bookmark)
{
  g_autofree char *text =
    g_strdup_printf (_ ("Already bookmarked as “%s”"), life_bookmark_get_pattern (bookmark)->name);

  offer (widget, text, _ ("_Remove"), "win.remove-bookmark", life_bookmark_get_id (bookmark));
}

/* Its toast replaces that of the removal before, so it takes over that one's Undo. */
static void
announce_removed (GtkWidget *widget, LifeBookmark *bookmark)
{
  GVariant *before = life_notify_get_target (widget, "win.restore-bookmark");
  g_autofree char *ids =
    g_strjoin (" ", life_bookmark_get_id (bookmark),
               before != NULL ? g_variant_get_string (before, NULL) : NULL, NULL);
  g_auto (GStrv) each = g_strsplit (ids, " ", -1);
  guint count = g_strv_length (each);
  g_autofree char *text =
    count == 1
      ? g_strdup_printf (_ ("Removed “%s”"), life_bookmark_get_pattern (bookmark)->name)
      : g_strdup_printf (ngettext ("Removed %u bookmark", "Removed %u bookmarks", count), count);

  offer (widget, text, _ ("_Undo"), "win.restore-bookmark", ids);
}

static void
announce_saving (GtkWidget *widget, LifeProgress *progress)
{
  if (is_in_front (widget))
    life_notify_writing (widget, _ ("Saving the bookmark…"), progress);
}

static void
announce_failure (GtkWidget *widget, const char *heading, const char *text)
{
  if (is_in_front (widget))
    life_dialog_tell (widget, heading, text);
}

void
life_bookmark_notices_attach (GtkWidget *widget)
{
  LifeBookmarks *bookmarks = life_bookmarks_get_default ();

  life_signal_follow (bookmarks, "added", announce_added, widget);
  life_signal_follow (bookmarks, "known", announce_known, widget);
  life_signal_follow (bookmarks, "removed", announce_removed, widget);
  life_signal_follow (bookmarks, "saving", announce_saving, widget);
  life_signal_follow (bookmarks, "failed", announce_failure, widget);
}
