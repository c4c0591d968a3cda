#include "engine/base/life-error.h"
#include "engine/formats/life-text.h"
#include "engine/library/life-collection.h"
#include "tests/support/life-test-files.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>

static const char *const files[][2] = {
  { "p10.rle", "#C Ten\nx = 2, y = 1\n2o!" },
  { "p9.RLE", "3o!" },
  { "more/table.rle", "x = 1, y = 1, rule = WireWorld\nA!" },
  { "more/._table.rle", "a twin" },
  { "photo.jpg", "no pattern" },
};

static struct archive *
begin_archive (const char *path, const char *password)
{
  struct archive *archive = archive_write_new ();

  archive_write_set_format_zip (archive);
  archive_write_set_options (archive, "compression-level=1");
  if (password != NULL)
    {
      archive_write_set_options (archive, "encryption=zipcrypt");
      archive_write_set_passphrase (archive, password);
    }
  g_assert_cmpint (archive_write_open_filename (archive, path), ==, ARCHIVE_OK);
  return archive;
}

static void
add_entry (struct archive *archive, const char *path, const char *text, gsize times)
{
  struct archive_entry *entry = archive_entry_new ();
  gsize length = strlen (text);

  archive_entry_set_pathname (entry, path);
  archive_entry_set_filetype (entry, AE_IFREG);
  archive_write_header (archive, entry);
  for (gsize i = 0; i < times; i++)
    archive_write_data (archive, text, length);
  archive_entry_free (entry);
}

static LifeCollection *
list (const char *path, GError **error)
{
  g_autoptr (GFile) place = g_file_new_for_path (path);

  g_assert_true (life_collection_suits (place));
  return life_collection_list (place, NULL, error);
}

static void
check_files (const char *path)
{
  g_autoptr (LifeCollection) collection = list (path, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (life_collection_get_size (collection), ==, 3);
  g_assert_cmpstr (life_collection_get (collection, 0)->name, ==, "more/table.rle");
  g_assert_cmpstr (life_collection_get (collection, 1)->name, ==, "p9.RLE");
  g_assert_null (life_collection_read (collection, 0, NULL, &error));
  life_assert_contains (error->message, "WireWorld");

  g_autoptr (LifePattern) pattern = life_collection_read (collection, 2, NULL, NULL);

  g_assert_cmpstr (pattern->comments, ==, "Ten");
  life_assert_picture (pattern->board, "OO");
}

static void
test_folder (void)
{
  life_test_enter_folder ();
  g_mkdir ("more", 0700);
  g_assert_no_errno (symlink ("..", "more/round"));
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    g_assert_true (g_file_set_contents (files[i][0], files[i][1], -1, NULL));
  check_files (".");
}

static void
test_archive (void)
{
  life_test_enter_folder ();

  struct archive *archive = begin_archive ("all.ZIP", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    add_entry (archive, files[i][0], files[i][1], 1);
  archive_write_free (archive);
  check_files ("all.ZIP");
  g_unlink ("all.ZIP");
  life_assert_folder_untouched ();
}

static void
test_files_of_one_name (void)
{
  static const char *const texts[][2] = { { "4o!", "OOOO" }, { "2o!", "OO" }, { "3o!", "OOO" } };
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

  life_test_enter_folder ();

  struct archive *archive = begin_archive ("same.zip", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    add_entry (archive, "row.rle", texts[i][0], 1);
  archive_write_free (archive);

  g_autoptr (LifeCollection) collection = list ("same.zip", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (LifePattern) pattern = life_collection_read (collection, i, NULL, NULL);

      life_assert_picture (pattern->board, texts[i][1]);
      g_assert_true (g_hash_table_add (ids, life_collection_get (collection, i)->id));
    }
}

/* libarchive marks a name as UTF-8 if the locale is that, and else writes its bytes unmarked. */
static void
test_names_in_any_locale (void)
{
  static const char *const locales[] = { "C.UTF-8", "C" };
  static const char *const spellings[] = { "Füße.rle", "F\x81\xe1"
                                                       "e.rle" };

  life_test_enter_folder ();
  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_assert_nonnull (setlocale (LC_ALL, locales[i]));

      struct archive *archive = begin_archive ("names.zip", NULL);

      add_entry (archive, spellings[i], "2o!", 1);
      archive_write_free (archive);
      for (guint k = 0; k < G_N_ELEMENTS (locales); k++)
        {
          g_assert_nonnull (setlocale (LC_ALL, locales[k]));

          g_autoptr (LifeCollection) collection = list ("names.zip", NULL);
          g_autoptr (LifePattern) pattern = life_collection_read (collection, 0, NULL, NULL);

          g_assert_cmpstr (life_collection_get (collection, 0)->name, ==, "Füße.rle");
          life_assert_picture (pattern->board, "OO");
        }
    }
}

static void
test_no_archive (void)
{
  g_autoptr (GError) error = NULL;

  life_test_enter_folder ();
  g_assert_true (g_file_set_contents ("page.zip", "<html>Not found</html>", -1, NULL));
  g_assert_null (list ("page.zip", &error));
  life_assert_contains (error->message, "ZIP archive is damaged");
}

static void
test_password (void)
{
  g_autoptr (GError) error = NULL;

  life_test_enter_folder ();

  struct archive *archive = begin_archive ("locked.zip", "secret");

  add_entry (archive, "locked.rle", "x = 1, y = 1\no!", 1);
  archive_write_free (archive);

  g_autoptr (LifeCollection) collection = list ("locked.zip", NULL);

  g_assert_null (life_collection_read (collection, 0, NULL, &error));
  life_assert_contains (error->message, "needs a password");
}

static void
test_the_limit_on_text_holds_inside (void)
{
  g_autofree char *blanks = g_strnfill (1 << 20, ' ');
  g_autoptr (GError) error = NULL;

  life_test_enter_folder ();

  struct archive *archive = begin_archive ("large.zip", NULL);

  add_entry (archive, "large.rle", blanks, (LIFE_TEXT_BYTES_MAX >> 20) + 2);
  archive_write_free (archive);

  g_autoptr (LifeCollection) collection = list ("large.zip", NULL);

  g_assert_null (life_collection_read (collection, 0, NULL, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/collection/folder", test_folder);
  g_test_add_func ("/collection/archive", test_archive);
  g_test_add_func ("/collection/files-of-one-name", test_files_of_one_name);
  g_test_add_func ("/collection/names-in-any-locale", test_names_in_any_locale);
  g_test_add_func ("/collection/no-archive", test_no_archive);
  g_test_add_func ("/collection/password", test_password);
  g_test_add_func ("/collection/the-limit-on-text-holds-inside",
                   test_the_limit_on_text_holds_inside);
  return g_test_run ();
}
