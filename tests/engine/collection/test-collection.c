#include "engine/base/life-error.h"
#include "engine/collection/life-collection.h"
#include "engine/formats/life-text.h"
#include "tests/support/life-test-files.h"

#include <locale.h>
#include <zip.h>

static const char *const files[][2] = {
  { "p10.rle", "#C Ten\nx = 2, y = 1\n2o!" },
  { "p9.RLE", "3o!" },
  { "more/table.rle", "x = 1, y = 1, rule = WireWorld\nA!" },
  { "more/._table.rle", "a twin" },
  { "photo.jpg", "no pattern" },
};

static zip_t *
begin_archive (const char *path)
{
  return zip_open (path, ZIP_CREATE | ZIP_TRUNCATE, NULL);
}

/* The text must last until the archive is closed. */
static void
add_entry (zip_t *archive, const char *path, const char *text)
{
  zip_int64_t index =
    zip_file_add (archive, path, zip_source_buffer (archive, text, strlen (text), 0), 0);

  g_assert_cmpint (zip_set_file_compression (archive, index, ZIP_CM_DEFLATE, 1), ==, 0);
}

/* For names that libzip would not write. Both must have the same length. */
static void
respell (const char *path, const char *old, const char *new)
{
  g_autofree char *bytes = NULL;
  gsize size, length = strlen (old);

  g_assert_true (g_file_get_contents (path, &bytes, &size, NULL));
  for (char *at; (at = memmem (bytes, size, old, length)) != NULL;)
    memcpy (at, new, length);
  g_assert_true (g_file_set_contents (path, bytes, (gssize) size, NULL));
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

  zip_t *archive = begin_archive ("all.ZIP");

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    add_entry (archive, files[i][0], files[i][1]);
  zip_close (archive);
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

  zip_t *archive = begin_archive ("same.zip");

  add_entry (archive, "row.rle", texts[0][0]);
  add_entry (archive, "two.rle", texts[1][0]);
  add_entry (archive, "end.rle", texts[2][0]);
  zip_close (archive);
  respell ("same.zip", "two.rle", "row.rle");
  respell ("same.zip", "end.rle", "row.rle");

  g_autoptr (LifeCollection) collection = list ("same.zip", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (LifePattern) pattern = life_collection_read (collection, i, NULL, NULL);

      life_assert_picture (pattern->board, texts[i][1]);
      g_assert_true (g_hash_table_add (ids, life_collection_get (collection, i)->id));
    }
}

/* The first is marked as UTF-8. macOS and Info-ZIP leave that out, and Windows writes CP437. */
static void
test_names_in_any_locale (void)
{
  static const char *const spellings[][2] = { { "a/Füße.rle" },
                                              { "a/F----e.rle", "a/Füße.rle" },
                                              { "a/F--e.rle", "a\\F\201\341e.rle" } };

  life_test_enter_folder ();
  g_assert_nonnull (setlocale (LC_ALL, "C"));
  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      zip_t *archive = begin_archive ("names.zip");

      add_entry (archive, spellings[i][0], "2o!");
      zip_close (archive);
      if (spellings[i][1] != NULL)
        respell ("names.zip", spellings[i][0], spellings[i][1]);

      g_autoptr (LifeCollection) collection = list ("names.zip", NULL);
      g_autoptr (LifePattern) pattern = life_collection_read (collection, 0, NULL, NULL);

      g_assert_cmpstr (life_collection_get (collection, 0)->name, ==, "a/Füße.rle");
      life_assert_picture (pattern->board, "OO");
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

  zip_t *archive = begin_archive ("locked.zip");

  add_entry (archive, "locked.rle", "x = 1, y = 1\no!");
  zip_file_set_encryption (archive, 0, ZIP_EM_TRAD_PKWARE, "secret");
  zip_close (archive);

  g_autoptr (LifeCollection) collection = list ("locked.zip", NULL);

  g_assert_null (life_collection_read (collection, 0, NULL, &error));
  life_assert_contains (error->message, "needs a password");
}

static void
test_the_limit_on_text_holds_inside (void)
{
  g_autofree char *blanks = g_strnfill (LIFE_TEXT_BYTES_MAX + (2 << 20), ' ');
  g_autoptr (GError) error = NULL;

  life_test_enter_folder ();

  zip_t *archive = begin_archive ("large.zip");

  add_entry (archive, "large.rle", blanks);
  zip_close (archive);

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
