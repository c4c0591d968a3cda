/* Two windows go through random sequences of all that people do, with random answers to every
 * question. After each operation, the latest edit is in a file, or counts as unsaved, or the user
 * has agreed to drop it; and no file has lost anything without the user's agreement.
 *
 * An edit adds a block in a place of its own, or types a name. Blocks last, so the set of them and
 * the name tell what a board or a file holds, in any generation and any format. */

#include "engine/board/life-board-edit.h"
#include "engine/document/life-saver.h"
#include "engine/editor/life-editor.h"
#include "engine/session/life-window-folder.h"
#include "tests/support/life-test-files.h"

#define N_SEQUENCES 2000
#define N_OPERATIONS 20
#define N_WINDOWS 2
#define N_BLOCKS (2 * N_OPERATIONS)

/* A block that marks the corner, and a blinker, so that generations differ. */
#define BASE_CELLS "2o$2o3$6b3o!"

static const char *const file_names[] = { "a.rle", "b.mc.gz", "c.cells", "d.json" };

#define N_FILES G_N_ELEMENTS (file_names)

typedef struct _Model Model;

typedef struct
{
  Model *model;
  LifeDocument *document; /* NULL while closed */
  LifeSimulation *simulation;
  LifeEditor *editor;
  LifeSaver *saver;
  LifeWindowFolder *folder;
  LifeQuestion question;
  gboolean closing;

  GHashTable *own;    /* the works that the user has made here */
  GHashTable *known;  /* the tags of files as they were read or written here */
  char *stored_works; /* the unsaved ones at the last store, or NULL before the first */

  /* Of the operation under way. */
  GHashTable *written; /* works */
  const char *chosen_name;
  guint replaced; /* a bit for each LifeQuestion that was answered with Replace */
} Window;

struct _Model
{
  GRand *random;
  Window windows[N_WINDOWS];
  char *tags[N_FILES];
  gboolean has_extras[N_FILES];
  guint n_blocks;
  guint n_texts;
};

static guint n_asked[LIFE_QUESTION_FILE + 1];

static guint
pick (Model *self, guint count)
{
  return g_rand_int_range (self->random, 0, (int) count);
}

static LifePoint
place_block (guint index)
{
  return (LifePoint){ 16 + 4 * (gint64) index, 0 };
}

static guint64
find_blocks (LifeBoard *board)
{
  LifeRect box = life_board_get_box (board);
  guint64 blocks = 0;

  for (guint i = 0; i < N_BLOCKS; i++)
    blocks |= (guint64) life_board_get_cell (board, box.x + place_block (i).x, box.y) << i;
  return blocks;
}

/* A work is the blocks and the name. It is interned. */
static const char *
spell_work (guint64 blocks, const char *name)
{
  g_autofree char *work =
    g_strdup_printf ("%" G_GINT64_MODIFIER "x %s", blocks, name != NULL ? name : "");

  return g_intern_string (work);
}

static const char *
get_work (const LifeSnapshot *snapshot)
{
  return spell_work (find_blocks (snapshot->start), snapshot->pattern->name);
}

static const char *
read_work (GFile *file)
{
  g_autoptr (LifeSnapshot) snapshot = file != NULL ? life_snapshot_read (file, NULL, NULL) : NULL;

  return snapshot != NULL ? get_work (snapshot) : NULL;
}

static char *
read_tag (guint file)
{
  g_autofree char *text = NULL;
  gsize length;

  if (!g_file_get_contents (file_names[file], &text, &length, NULL))
    return NULL;
  return g_compute_checksum_for_data (G_CHECKSUM_SHA1, (const guchar *) text, length);
}

static const LifeSnapshot *
get_snapshot (Window *self)
{
  return life_document_get_snapshot (self->document);
}

static GPtrArray *
list_unsaved (Window *self)
{
  g_autoptr (LifeWindowState) state = life_window_state_new ();
  GPtrArray *works = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  life_document_capture (self->document, state->snapshots);
  for (guint i = 0; i < state->snapshots->len; i++)
    if (((LifeSnapshot *) state->snapshots->pdata[i])->modified)
      g_ptr_array_add (works, (gpointer) get_work (state->snapshots->pdata[i]));
  return works;
}

static char *
spell_unsaved (Window *self)
{
  g_autoptr (GPtrArray) works = list_unsaved (self);

  return g_strjoinv (", ", (char **) works->pdata);
}

static void
on_ask (Window *self, LifeQuestion question)
{
  self->question = question;
  n_asked[question]++;
}

static void
on_close_decided (Window *self, gboolean closing)
{
  self->closing = closing;
}

static void
on_saved (Window *self)
{
  Model *model = self->model;
  g_autofree char *name = g_file_get_basename (get_snapshot (self)->file);
  guint file = 0;

  while (!g_str_equal (name, file_names[file]))
    file++;

  if (model->tags[file] != NULL && g_strcmp0 (self->chosen_name, name) != 0 &&
      !(self->replaced >> LIFE_QUESTION_CHANGED & 1))
    {
      g_assert_true (g_hash_table_contains (self->known, model->tags[file]));
      g_assert_true (!model->has_extras[file] || self->replaced >> LIFE_QUESTION_EXTRAS & 1);
    }
  self->chosen_name = NULL;
  self->replaced = 0;

  g_free (model->tags[file]);
  model->tags[file] = read_tag (file);
  model->has_extras[file] = FALSE;
  g_hash_table_add (self->known, g_strdup (model->tags[file]));
  g_hash_table_add (self->written, (gpointer) read_work (get_snapshot (self)->file));
}

static void
attach (Window *self, LifeDocument *document, LifeWindowFolder *folder)
{
  self->document = document;
  self->simulation = life_document_get_simulation (document);
  self->editor = life_editor_new (self->simulation);
  self->saver = life_saver_new (document);
  self->folder = folder;
  g_signal_connect_swapped (self->saver, "ask", G_CALLBACK (on_ask), self);
  g_signal_connect_swapped (self->saver, "saved", G_CALLBACK (on_saved), self);
  g_signal_connect_swapped (self->saver, "close-decided", G_CALLBACK (on_close_decided), self);
}

static void
detach (Window *self)
{
  g_clear_object (&self->saver);
  g_clear_object (&self->editor);
  g_clear_object (&self->document);
  g_clear_object (&self->folder);
  self->closing = FALSE;
}

static void
answer_at_random (Window *self)
{
  LifeQuestion question = self->question;
  LifeReply reply;

  self->question = LIFE_QUESTION_NONE;
  if (question == LIFE_QUESTION_FILE && pick (self->model, 5) > 0)
    {
      self->chosen_name = file_names[pick (self->model, N_FILES)];

      g_autoptr (GFile) file = g_file_new_for_path (self->chosen_name);

      life_saver_choose_file (self->saver, file);
      return;
    }

  do
    reply = pick (self->model, LIFE_N_REPLIES);
  while (!life_saver_takes (self->saver, reply));
  if (reply == LIFE_REPLY_REPLACE)
    self->replaced |= 1 << question;
  life_saver_answer (self->saver, reply);
}

static void
settle (Window *self)
{
  while (life_simulation_is_busy (self->simulation))
    if (self->question != LIFE_QUESTION_NONE)
      answer_at_random (self);
    else
      g_main_context_iteration (NULL, TRUE);
}

/* What the watch of a real window does, but at once. */
static void
look_at_file (Window *self)
{
  GFile *file = get_snapshot (self)->file;
  g_autofree char *tag = file != NULL ? life_snapshot_read_tag (file, NULL, NULL) : NULL;

  if (tag != NULL)
    life_document_note_file_tag (self->document, tag);
}

static void
change_outside (Model *self, guint file)
{
  gboolean has_extras = pick (self, 3) == 0;
  g_autofree char *text = g_strdup_printf ("#C %u\nx = 9, y = 5%s\n" BASE_CELLS, self->n_texts++,
                                           has_extras ? ", color = red" : "");

  g_unlink (file_names[file]);
  if (pick (self, 6) > 0)
    g_assert_true (g_file_set_contents (file_names[file], text, -1, NULL));
  g_free (self->tags[file]);
  self->tags[file] = read_tag (file);
  self->has_extras[file] = has_extras;
}

static LifePattern *
new_library_pattern (void)
{
  g_autoptr (LifeBoard) board =
    life_test_board ("OO......./OO......./........./........./......OOO", LIFE_EDGES_UNBOUNDED);

  return life_pattern_new (board, NULL);
}

static void
open_window (Window *self)
{
  Model *model = self->model;
  guint index = pick (model, N_FILES - 1);
  g_autoptr (GFile) file = g_file_new_for_path (file_names[index]);
  g_autoptr (LifeSnapshot) snapshot = life_snapshot_read (file, NULL, NULL);
  g_autoptr (LifePattern) pattern = new_library_pattern ();

  g_hash_table_remove_all (self->own);
  g_hash_table_remove_all (self->known);
  g_clear_pointer (&self->stored_works, g_free);
  if (snapshot != NULL)
    g_hash_table_add (self->known, g_strdup (model->tags[index]));
  attach (self,
          snapshot != NULL ? life_document_new_for_snapshot (snapshot)
                           : life_document_new (pattern, NULL),
          life_window_folder_new ("session"));
}

static void
store (Window *self)
{
  g_autoptr (LifeWindowState) state = life_window_state_new ();

  life_document_capture (self->document, state->snapshots);
  state->width = (int) (self - self->model->windows);
  g_assert_cmpint (life_window_folder_store (self->folder, state, NULL), ==, LIFE_STORED_ALL);
  g_free (self->stored_works);
  self->stored_works = spell_unsaved (self);
}

/* A kill may lose what came after the last store, and nothing else. */
static void
kill_and_relaunch (Model *self)
{
  g_autofree char *report = NULL;

  for (guint i = 0; i < N_WINDOWS; i++)
    detach (&self->windows[i]);

  g_autoptr (GPtrArray) states = life_window_folder_load_all ("session", &report);

  g_assert_null (report);
  for (guint i = 0; i < states->len; i++)
    {
      LifeWindowState *state = states->pdata[i];
      Window *window = &self->windows[state->width];

      g_assert_null (window->document);
      attach (window, life_document_restore (state->snapshots), g_object_ref (state->folder));

      g_autofree char *works = spell_unsaved (window);

      g_assert_cmpstr (works, ==, window->stored_works);
    }
  for (guint i = 0; i < N_WINDOWS; i++)
    g_assert_true ((self->windows[i].document != NULL) == (self->windows[i].stored_works != NULL));
}

static void
quit_and_relaunch (Model *self)
{
  for (Window *window = self->windows; window < self->windows + N_WINDOWS; window++)
    if (window->document != NULL)
      {
        window->question = LIFE_QUESTION_NONE;
        life_saver_set_unattended (window->saver, TRUE);
        settle (window);
        store (window);
      }
  kill_and_relaunch (self);
}

static LifeBoard *
add_block (LifeBoard *board, gpointer index, LifeProgress *progress, GError **error)
{
  g_autoptr (LifeBoard) block = life_test_board ("OO/OO", LIFE_EDGES_UNBOUNDED);

  return life_board_overlay (board, block, place_block (GPOINTER_TO_UINT (index)).x, 0);
}

/* Asks for a slow edit, a stroke, or both, and waits for neither. Gives the work that results. */
static const char *
draw (Window *self)
{
  Model *model = self->model;
  guint64 blocks = find_blocks (get_snapshot (self)->pattern->board);
  guint kinds = 1 + pick (model, 3);

  if (kinds & 1)
    {
      blocks |= G_GUINT64_CONSTANT (1) << model->n_blocks;
      life_simulation_edit_in_background (
        self->simulation,
        (LifeBackgroundEdit){ "Drawing", add_block, GUINT_TO_POINTER (model->n_blocks++) });
    }
  if (kinds & 2)
    {
      LifePoint corner = place_block (model->n_blocks);

      blocks |= G_GUINT64_CONSTANT (1) << model->n_blocks++;
      life_editor_move_cursor (self->editor, corner);
      life_editor_begin_stroke (self->editor, TRUE, FALSE);
      for (int i = 1; i < 4; i++)
        life_editor_move_cursor (self->editor, (LifePoint){ corner.x + i % 2, corner.y + i / 2 });
      life_editor_end_stroke (self->editor);
    }
  return spell_work (blocks, get_snapshot (self)->pattern->name);
}

static const char *
type_name (Window *self)
{
  g_autoptr (LifePattern) details = life_document_dup_pattern (self->document);

  g_free (details->name);
  details->name = g_strdup_printf ("Name %u", self->model->n_texts++);
  life_document_set_details (self->document, details);
  return spell_work (find_blocks (get_snapshot (self)->start), details->name);
}

static void
load_from_sidebar (Window *self)
{
  g_autoptr (GPtrArray) before = list_unsaved (self);
  g_autoptr (LifePattern) pattern = new_library_pattern ();

  life_document_load (self->document, pattern, "library:base");

  g_autoptr (GPtrArray) after = list_unsaved (self);

  for (guint i = 0; i < before->len; i++)
    g_assert_true (g_ptr_array_find (after, before->pdata[i], NULL));
}

/* latest is the work that the window will hold once its queue has come to the close. */
static void
close_window (Window *self, const char *latest)
{
  g_autoptr (GPtrArray) displaced = life_document_list_displaced (self->document);
  g_autoptr (GPtrArray) owed = g_ptr_array_new ();

  for (guint i = 0; i < displaced->len; i++)
    g_ptr_array_add (owed, (gpointer) get_work (displaced->pdata[i]));
  if (g_hash_table_contains (self->own, latest) && latest != read_work (get_snapshot (self)->file))
    g_ptr_array_add (owed, (gpointer) latest);

  life_saver_close (self->saver);
  settle (self);
  if (!self->closing)
    return;

  for (guint i = 0; i < owed->len && !life_saver_is_discarded (self->saver); i++)
    g_assert_true (g_hash_table_contains (self->written, owed->pdata[i]));
  life_window_folder_remove (self->folder);
  g_clear_pointer (&self->stored_works, g_free);
  detach (self);
}

/* Perhaps after an edit that is still under way. */
static void
edit_and_keep (Window *self)
{
  Model *model = self->model;
  guint edit = pick (model, 5), keep = pick (model, 9);
  const char *latest = edit < 2    ? draw (self)
                       : edit == 2 ? type_name (self)
                                   : get_work (get_snapshot (self));

  if (edit <= 2)
    g_hash_table_add (self->own, (gpointer) latest);

  if (keep == 0)
    {
      close_window (self, latest);
      return;
    }
  if (keep == 1)
    life_saver_save_as (self->saver);
  else if (keep <= 5)
    life_saver_save (self->saver);
  if (keep == 5 || keep == 6)
    quit_and_relaunch (model);

  settle (self);
  g_assert_cmpstr (get_work (get_snapshot (self)), ==, latest);
}

static void
operate (Window *self)
{
  Model *model = self->model;
  guint64 generation = life_board_get_generation (get_snapshot (self)->pattern->board);

  switch (pick (model, 18))
    {
    case 0:
    case 1:
      life_simulation_go_to (self->simulation, generation + 1 + pick (model, 3));
      break;
    case 2:
      life_simulation_go_to (self->simulation, pick (model, generation + 1));
      break;
    case 3:
    case 4:
      life_simulation_undo (self->simulation);
      break;
    case 5:
      life_simulation_redo (self->simulation);
      break;
    case 6:
      change_outside (model, pick (model, N_FILES));
      break;
    case 7:
      load_from_sidebar (self);
      break;
    case 8:
      store (self);
      break;
    case 9:
      kill_and_relaunch (model);
      break;
    default:
      edit_and_keep (self);
    }
}

static void
check_window (Window *self)
{
  settle (self);
  g_hash_table_remove_all (self->written);
  self->chosen_name = NULL;
  self->replaced = 0;

  /* Half of the time the watch is late, and closing and saving must not count on it. */
  if (pick (self->model, 2) == 0)
    return;

  look_at_file (self);

  const LifeSnapshot *snapshot = get_snapshot (self);

  if (!snapshot->modified && g_hash_table_contains (self->own, get_work (snapshot)))
    g_assert_cmpstr (read_work (snapshot->file), ==, get_work (snapshot));
}

static void
check (Model *self)
{
  for (guint i = 0; i < N_WINDOWS; i++)
    if (self->windows[i].document != NULL)
      check_window (&self->windows[i]);

  for (guint file = 0; file < N_FILES; file++)
    {
      g_autofree char *tag = read_tag (file);

      g_assert_cmpstr (tag, ==, self->tags[file]);
    }
}

static void
window_clear (Window *self)
{
  if (self->folder != NULL)
    life_window_folder_remove (self->folder);
  detach (self);
  g_hash_table_unref (self->own);
  g_hash_table_unref (self->known);
  g_hash_table_unref (self->written);
  g_free (self->stored_works);
}

static void
run_sequence (guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  Model model = { random };

  for (guint file = 0; file < N_FILES; file++)
    change_outside (&model, file);
  for (guint i = 0; i < N_WINDOWS; i++)
    model.windows[i] =
      (Window){ &model, .own = g_hash_table_new (NULL, NULL),
                .known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                .written = g_hash_table_new (NULL, NULL) };

  for (guint i = 0; i < N_OPERATIONS; i++)
    {
      Window *window = &model.windows[pick (&model, 3) / 2];

      if (window->document == NULL)
        open_window (window);
      operate (window);
      check (&model);
    }

  for (guint i = 0; i < N_WINDOWS; i++)
    window_clear (&model.windows[i]);
  for (guint file = 0; file < N_FILES; file++)
    g_free (model.tags[file]);
}

static void
test_random_sequences (void)
{
  life_test_enter_folder ();
  for (guint32 seed = 0; seed < N_SEQUENCES; seed++)
    {
      g_test_message ("Seed %u", seed);
      run_sequence (seed);
    }
  for (LifeQuestion question = LIFE_QUESTION_CLOSE; question <= LIFE_QUESTION_FILE; question++)
    g_assert_cmpuint (n_asked[question], >, 100);
}

int
main (int argc, char **argv)
{
  /* On a disk, nearly all of the time would go into flushing files. */
  if (access ("/dev/shm", W_OK) == 0)
    g_setenv ("TMPDIR", "/dev/shm", TRUE);

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/model/random-sequences", test_random_sequences);
  return g_test_run ();
}
