#include "engine/base/life-file-replace.h"
#include "engine/session/life-soup-session.h"
#include "tests/support/life-test.h"

static char *
get_path (void)
{
  return g_build_filename (life_test_get_folder (), "search.ini", NULL);
}

static LifeSoupSession *
launch (void)
{
  g_autofree char *path = get_path ();
  LifeSoupSession *session = life_soup_session_new (path);

  life_assert_eventually (!life_soup_session_is_busy (session));
  return session;
}

static guint64
count_soups (LifeSoupSession *session)
{
  return life_soup_session_get_report (session)->tally->n_soups;
}

static void
start (LifeSoupSession *session, const char *seed)
{
  life_soup_session_start (session,
                           &(LifeSoups){ (char *) seed, life_symmetries (), life_rule_conway () });
}

static void
pause_after (LifeSoupSession *session, guint64 n_soups)
{
  life_assert_eventually (count_soups (session) > n_soups);
  life_soup_session_set_running (session, FALSE);
  life_assert_eventually (!life_soup_session_is_busy (session));
}

static void
test_relaunch (void)
{
  g_autoptr (LifeSoupSession) first = launch ();

  g_assert_null (life_soup_session_get_report (first));
  start (first, "one");
  start (first, "ignored");
  pause_after (first, 0);

  g_autoptr (LifeSoupSession) second = launch ();

  g_assert_false (life_soup_session_is_running (second));
  g_assert_cmpuint (count_soups (second), ==, count_soups (first));
  g_assert_cmpstr (life_soup_session_get_report (second)->soups.seed, ==, "one");
  life_soup_session_set_running (second, TRUE);
  pause_after (second, count_soups (first));
}

/* The old search's last report and last write both come after the new one has begun. */
static void
test_discard (void)
{
  g_autoptr (LifeSoupSession) first = launch ();

  start (first, "old");
  life_soup_session_discard (first);
  start (first, "new");
  pause_after (first, 0);
  g_assert_cmpstr (life_soup_session_get_report (first)->soups.seed, ==, "new");

  life_soup_session_set_running (first, TRUE);
  life_soup_session_discard (first);
  life_assert_eventually (!life_soup_session_is_busy (first));

  g_autoptr (LifeSoupSession) second = launch ();

  g_assert_null (life_soup_session_get_report (first));
  g_assert_null (life_soup_session_get_report (second));
}

static void
test_unknown_file_is_kept (void)
{
  g_autofree char *path = get_path (), *text = NULL;

  g_assert_true (life_file_store (path, "[Search]\nversion=99\n", NULL));

  g_autoptr (LifeSoupSession) session = launch ();
  g_auto (GStrv) trouble = g_strsplit (life_soup_session_get_trouble (session), ": ", 2);

  life_assert_contains (trouble[1], "newer version");
  start (session, "one");
  pause_after (session, 0);
  g_assert_true (g_file_get_contents (trouble[0], &text, NULL, NULL));
  life_assert_contains (text, "version=99");
}

static void
test_cannot_be_stored (void)
{
  g_autoptr (LifeSoupSession) session = life_soup_session_new ("/dev/null/search.ini");

  start (session, "one");
  pause_after (session, 0);
  life_assert_contains (life_soup_session_get_trouble (session), "cannot be kept");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/soup-session/relaunch", test_relaunch);
  g_test_add_func ("/soup-session/discard", test_discard);
  g_test_add_func ("/soup-session/unknown-file-is-kept", test_unknown_file_is_kept);
  g_test_add_func ("/soup-session/cannot-be-stored", test_cannot_be_stored);
  return g_test_run ();
}
