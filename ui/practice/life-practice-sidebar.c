#include "ui/practice/life-practice-sidebar.h"

#include "engine/base/life-abridge.h"
#include "engine/base/life-job.h"
#include "engine/base/life-signal.h"
#include "engine/walkthrough/life-listing.h"
#include "ui/common/life-dialogs.h"
#include "ui/sidebar/life-sidebar-row.h"

#include <glib/gi18n.h>

#define PASSED_KEY "passed-challenges"

struct _LifePracticeSidebar
{
  GtkBox parent_instance;

  GtkListBox *challenge_list; /* in the order of the table */
  GtkListBox *class_list;
  GtkListBox *attempt_list;

  GSettings *settings; /* may be NULL */
  const LifeChallenge *challenge;
  GPtrArray *attempts; /* of its rows */
  gint64 listed_at;    /* when the job that read those had begun to */
};

enum
{
  CHALLENGE_CHOSEN,
  ATTEMPT_CHOSEN,
  CLASS_CHOSEN,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (LifePracticeSidebar, life_practice_sidebar, GTK_TYPE_BOX)

static GtkWidget *
label_new (const char *text, const char *const *css_classes)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "hexpand", TRUE, "wrap", TRUE,
                       "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "css-classes",
                       css_classes, NULL);
}

/* Its child is a box. subtitle may be NULL. */
static GtkListBoxRow *
add_row (GtkListBox *list, const char *title, const char *subtitle)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *texts = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *row =
    g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "focus-on-click", FALSE, NULL);

  gtk_box_append (GTK_BOX (texts), label_new (title, (const char *[]){ NULL }));
  if (subtitle != NULL)
    gtk_box_append (GTK_BOX (texts),
                    label_new (subtitle, (const char *[]){ "caption", "dim-label", NULL }));
  gtk_box_append (GTK_BOX (box), texts);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  subtitle != NULL ? subtitle : "", -1);
  gtk_list_box_append (list, row);
  return GTK_LIST_BOX_ROW (row);
}

static void
clear_list (GtkListBox *list)
{
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (list, 0)) != NULL;)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

static void
update_header (GtkListBoxRow *row, GtkListBoxRow *before, gpointer title)
{
  life_sidebar_head_row (row, before == NULL ? title : NULL);
}

static GStrv
list_passed (LifePracticeSidebar *self)
{
  return self->settings != NULL ? g_settings_get_strv (self->settings, PASSED_KEY)
                                : g_new0 (char *, 1);
}

static void
show_ticks (LifePracticeSidebar *self)
{
  g_auto (GStrv) passed = list_passed (self);

  for (int i = 0; i < LIFE_N_CHALLENGES; i++)
    {
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->challenge_list, i);
      gboolean is_ticked = g_strv_contains ((const char *const *) passed, life_challenges[i].id);

      gtk_widget_set_opacity (gtk_widget_get_first_child (gtk_list_box_row_get_child (row)),
                              is_ticked);
      gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      is_ticked ? _ ("Finished") : _ (life_challenges[i].subtitle),
                                      -1);
    }
}

void
life_practice_sidebar_bind_settings (LifePracticeSidebar *self, GSettings *settings)
{
  g_set_object (&self->settings, settings);
  life_signal_follow (settings, "changed::" PASSED_KEY, show_ticks, self);
  show_ticks (self);
}

void
life_practice_sidebar_tick (LifePracticeSidebar *self, const LifeChallenge *challenge)
{
  g_auto (GStrv) passed = list_passed (self);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  if (self->settings == NULL || g_strv_contains ((const char *const *) passed, challenge->id))
    return;
  g_strv_builder_addv (builder, (const char **) passed);
  g_strv_builder_add (builder, challenge->id);

  g_auto (GStrv) more = g_strv_builder_end (builder);

  g_settings_set_strv (self->settings, PASSED_KEY, (const char *const *) more);
}

static char *
describe_attempt (const LifeAttempt *attempt)
{
  g_autoptr (GDateTime) then = g_date_time_new_from_unix_local (attempt->time / G_USEC_PER_SEC);
  gboolean is_recent = g_get_real_time () - attempt->time < G_TIME_SPAN_DAY / 2;
  g_autofree char *time =
    then != NULL ? g_date_time_format (then, is_recent ? "%R" : "%x %R") : NULL;

  return g_strjoin (", ", life_language_find (life_toolchain_get_id (attempt->toolchain))->label,
                    time, NULL);
}

/* Takes attempts. */
static void
show_attempts (LifePracticeSidebar *self, GPtrArray *attempts)
{
  clear_list (self->attempt_list);
  g_clear_pointer (&self->attempts, g_ptr_array_unref);
  self->attempts = attempts;
  for (guint i = 0; attempts != NULL && i < attempts->len; i++)
    {
      const LifeAttempt *attempt = attempts->pdata[i];
      g_autofree char *title =
        life_abridge_name (attempt->label != NULL ? attempt->label : _ ("Not run"));
      g_autofree char *subtitle = describe_attempt (attempt);

      add_row (self->attempt_list, title, subtitle);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->attempt_list), attempts != NULL && attempts->len > 0);
}

typedef struct
{
  const LifeChallenge *challenge;
  LifeAttempt *added;        /* may be NULL */
  GApplication *application; /* held, so that quitting waits */
  GPtrArray *attempts;
  gint64 listed_at;
} Listing;

static void
listing_free (gpointer data)
{
  g_autofree Listing *self = data;

  g_clear_pointer (&self->added, life_attempt_free);
  g_clear_pointer (&self->attempts, g_ptr_array_unref);
  g_application_release (self->application);
}

static gboolean
list_attempts (gpointer data, LifeProgress *progress, GError **error)
{
  Listing *self = data;

  if (self->added != NULL && !life_attempts_add (self->challenge, self->added, error))
    return FALSE;
  self->listed_at = g_get_monotonic_time ();
  self->attempts = life_attempts_load (self->challenge);
  return TRUE;
}

static void
on_listed (gpointer owner, gpointer data, const GError *error)
{
  LifePracticeSidebar *self = owner;
  Listing *listing = data;

  if (error != NULL)
    life_dialog_show_error (owner, _ ("The Attempt Could Not Be Kept"), error);
  else if (listing->challenge == self->challenge && listing->listed_at > self->listed_at)
    {
      self->listed_at = listing->listed_at;
      show_attempts (self, g_steal_pointer (&listing->attempts));
    }
}

/* Takes added. */
static void
start_listing (LifePracticeSidebar *self, const LifeChallenge *challenge, LifeAttempt *added)
{
  Listing listing = { challenge, added, g_application_get_default () };

  g_application_hold (listing.application);
  g_object_unref (life_job_start_writing (self, list_attempts, on_listed,
                                          g_memdup2 (&listing, sizeof listing), listing_free));
}

void
life_practice_sidebar_add_attempt (LifePracticeSidebar *self,
                                   const LifeSolution *solution,
                                   const char *label)
{
  LifeAttempt attempt = { g_get_real_time (), solution->toolchain, g_strdup (solution->source),
                          g_strdup (label) };

  start_listing (self, solution->challenge, g_memdup2 (&attempt, sizeof attempt));
}

void
life_practice_sidebar_mark (LifePracticeSidebar *self,
                            const LifeChallenge *challenge,
                            gboolean shows_class)
{
  GtkListBoxRow *class_row = gtk_list_box_get_row_at_index (self->class_list, 0);

  for (int i = 0; i < LIFE_N_CHALLENGES; i++)
    life_sidebar_show_current_row (gtk_list_box_get_row_at_index (self->challenge_list, i),
                                   !shows_class && &life_challenges[i] == challenge);
  if (class_row != NULL)
    life_sidebar_show_current_row (class_row, shows_class);
  if (challenge == self->challenge)
    return;

  self->challenge = challenge;
  show_attempts (self, NULL);
  start_listing (self, challenge, NULL);
}

void
life_practice_sidebar_set_class (LifePracticeSidebar *self, const char *name)
{
  g_autofree char *title = life_abridge_name (name);

  clear_list (self->class_list);
  add_row (self->class_list, title, NULL);
  gtk_widget_show (GTK_WIDGET (self->class_list));
}

static void
open_challenge (LifePracticeSidebar *self, GtkListBoxRow *row)
{
  g_signal_emit (self, signals[CHALLENGE_CHOSEN], 0,
                 &life_challenges[gtk_list_box_row_get_index (row)]);
}

static void
open_attempt (LifePracticeSidebar *self, GtkListBoxRow *row)
{
  const LifeAttempt *attempt = self->attempts->pdata[gtk_list_box_row_get_index (row)];
  g_autofree char *title = describe_attempt (attempt);

  g_signal_emit (self, signals[ATTEMPT_CHOSEN], 0, attempt, title);
}

static void
open_class (LifePracticeSidebar *self)
{
  g_signal_emit (self, signals[CLASS_CHOSEN], 0);
}

static void
life_practice_sidebar_finalize (GObject *object)
{
  g_clear_object (&LIFE_PRACTICE_SIDEBAR (object)->settings);
  g_clear_pointer (&LIFE_PRACTICE_SIDEBAR (object)->attempts, g_ptr_array_unref);

  G_OBJECT_CLASS (life_practice_sidebar_parent_class)->finalize (object);
}

static void
life_practice_sidebar_class_init (LifePracticeSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = life_practice_sidebar_finalize;

  signals[CHALLENGE_CHOSEN] = g_signal_new ("challenge-chosen", type, G_SIGNAL_RUN_LAST, 0, NULL,
                                            NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[ATTEMPT_CHOSEN] = g_signal_new ("attempt-chosen", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                          NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_STRING);
  signals[CLASS_CHOSEN] =
    g_signal_new ("class-chosen", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-practice-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, LifePracticeSidebar, challenge_list);
  gtk_widget_class_bind_template_child (widget_class, LifePracticeSidebar, class_list);
  gtk_widget_class_bind_template_child (widget_class, LifePracticeSidebar, attempt_list);
  gtk_widget_class_bind_template_callback (widget_class, open_attempt);
  gtk_widget_class_bind_template_callback (widget_class, open_challenge);
  gtk_widget_class_bind_template_callback (widget_class, open_class);
}

static void
life_practice_sidebar_init (LifePracticeSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < LIFE_N_CHALLENGES; i++)
    {
      GtkListBoxRow *row = add_row (self->challenge_list, _ (life_challenges[i].title),
                                    _ (life_challenges[i].subtitle));

      gtk_box_prepend (GTK_BOX (gtk_list_box_row_get_child (row)), life_sidebar_tick_new ());
    }
  gtk_list_box_set_header_func (self->challenge_list, update_header, _ ("Challenges"), NULL);
  gtk_list_box_set_header_func (self->class_list, update_header, _ ("Class"), NULL);
  gtk_list_box_set_header_func (self->attempt_list, update_header, _ ("Attempts"), NULL);
  gtk_widget_hide (GTK_WIDGET (self->class_list));
  show_ticks (self);
}
