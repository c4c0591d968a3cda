/* Two windows with their tabs go through random sequences of all that people do, with random
 * answers to every question. After each operation, every edit that was not discarded on purpose is
 * in a file or in a tab; a tab that counts as saved is in its file; and no file has lost anything
 * without the user's agreement.
 *
 * An edit adds a block in a place of its own, or types a name. Blocks last, so the set of them and
 * the name tell what a board or a file holds, in any generation and any format. */

#include "engine/board/life-board-edit.h"
#include "engine/document/life-closer.h"
#include "engine/session/life-window-folder.h"
#include "tests/support/life-test-files.h"

#define N_SEQUENCES (g_test_thorough () ? 5000 : 500)
#define N_OPERATIONS 30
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
  LifeTabs *tabs; /* NULL while closed */
  LifeCloser *closer;
  LifeWindowFolder *folder;
  GHashTable *known; /* the tags of files as they were read or written here */
  char *stored_tabs; /* as spelled at the last store, or NULL before the first */

  /* Of the operation under way. */
  LifeSaver *asking_saver;
  LifeQuestion question;
  GPtrArray *unsaved_tabs; /* that the closer asks about */
  gboolean is_closing;     /* tabs, or the window */
  gboolean is_closed;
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
  GHashTable *own; /* the works that the user has made, and not opened from a file since */
  GHashTable
    *owed; /* those that must be in a tab after this operation, unless written or given up */
};

static guint n_asked[LIFE_QUESTION_FILE + 1], n_asked_about_several, n_previews_reused;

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

static LifeTab *
get_tab (Window *self)
{
  return life_tabs_get_selected (self->tabs);
}

static const LifeSnapshot *
get_snapshot (LifeTab *tab)
{
  return life_document_get_snapshot (life_tab_get_document (tab));
}

static LifeSimulation *
get_simulation (Window *self)
{
  return life_tab_get_simulation (get_tab (self));
}

static LifeTab *
pick_tab (Window *self)
{
  return life_tabs_get (self->tabs, pick (self->model, life_tabs_count (self->tabs)));
}

static GPtrArray *
list_tabs (Model *self)
{
  GPtrArray *tabs = g_ptr_array_new ();

  for (Window *window = self->windows; window < self->windows + N_WINDOWS; window++)
    for (guint i = 0; window->tabs != NULL && i < life_tabs_count (window->tabs); i++)
      g_ptr_array_add (tabs, life_tabs_get (window->tabs, i));
  return tabs;
}

static char *
spell_tabs (Window *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < life_tabs_count (self->tabs); i++)
    {
      LifeTab *tab = life_tabs_get (self->tabs, i);

      g_string_append_printf (text, "%s %d%d%d, ", get_work (get_snapshot (tab)),
                              get_snapshot (tab)->modified, life_tab_is_preview (tab),
                              tab == get_tab (self));
    }
  return g_string_free (text, FALSE);
}

static void
release (Model *self, const char *work)
{
  g_hash_table_remove (self->owed, work);
}

static void
on_ask (Window *self, LifeQuestion question, LifeSaver *saver)
{
  self->asking_saver = saver;
  self->question = question;
  n_asked[question]++;
}

static void
on_ask_to_close (Window *self, GPtrArray *tabs)
{
  self->unsaved_tabs = g_ptr_array_ref (tabs);
  n_asked_about_several += tabs->len > 1;
}

static void
end_closing (Window *self)
{
  self->is_closing = FALSE;
}

static void
on_window_closed (Window *self)
{
  self->is_closed = TRUE;
  end_closing (self);
}

/* Only the selected tab is ever saved here. */
static void
on_saved (Window *self)
{
  Model *model = self->model;
  GFile *written = get_snapshot (get_tab (self))->file;
  g_autofree char *name = g_file_get_basename (written);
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
  release (model, read_work (written));
}

static void
on_added (Window *self, LifeTab *tab)
{
  g_signal_connect_swapped (life_tab_get_saver (tab), "ask", G_CALLBACK (on_ask), self);
  g_signal_connect_swapped (life_tab_get_saver (tab), "saved", G_CALLBACK (on_saved), self);
}

static void
attach (Window *self, LifeTabs *tabs, LifeWindowFolder *folder)
{
  self->tabs = tabs;
  self->closer = life_closer_new (tabs);
  self->folder = folder;
  for (guint i = 0; i < life_tabs_count (tabs); i++)
    on_added (self, life_tabs_get (tabs, i));
  g_signal_connect_swapped (tabs, "added", G_CALLBACK (on_added), self);
  g_signal_connect_swapped (tabs, "removed", G_CALLBACK (end_closing), self);
  g_signal_connect_swapped (self->closer, "ask", G_CALLBACK (on_ask_to_close), self);
  g_signal_connect_swapped (self->closer, "cancelled", G_CALLBACK (end_closing), self);
  g_signal_connect_swapped (self->closer, "window-closed", G_CALLBACK (on_window_closed), self);
}

static void
detach (Window *self)
{
  g_clear_object (&self->closer);
  g_clear_object (&self->tabs);
  g_clear_object (&self->folder);
  self->is_closed = FALSE;
}

static void
answer_saver (Window *self)
{
  LifeQuestion question = self->question;
  LifeReply reply;

  self->question = LIFE_QUESTION_NONE;
  if (question == LIFE_QUESTION_FILE && pick (self->model, 5) > 0)
    {
      self->chosen_name = file_names[pick (self->model, N_FILES)];

      g_autoptr (GFile) file = g_file_new_for_path (self->chosen_name);

      life_saver_choose_file (self->asking_saver, file);
      return;
    }

  do
    reply = pick (self->model, LIFE_N_REPLIES);
  while (!life_saver_takes (self->asking_saver, reply));
  if (reply == LIFE_REPLY_REPLACE)
    self->replaced |= 1 << question;
  life_saver_answer (self->asking_saver, reply);
}

static void
answer_closer (Window *self)
{
  g_autoptr (GPtrArray) tabs = g_steal_pointer (&self->unsaved_tabs);
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();

  if (pick (self->model, 4) == 0)
    {
      life_closer_cancel (self->closer);
      return;
    }
  for (guint i = 0; i < tabs->len; i++)
    if (pick (self->model, 3) > 0)
      g_ptr_array_add (kept, tabs->pdata[i]);
    else
      release (self->model, get_work (get_snapshot (tabs->pdata[i])));
  life_closer_answer (self->closer, kept);
}

static void
settle (Window *self)
{
  while (self->is_closing || life_tabs_are_busy (self->tabs) ||
         life_simulation_is_busy (get_simulation (self)))
    if (self->question != LIFE_QUESTION_NONE)
      answer_saver (self);
    else if (self->unsaved_tabs != NULL)
      answer_closer (self);
    else
      g_main_context_iteration (NULL, TRUE);
}

/* What a tab's watch does, but at once. */
static void
look_at_file (LifeTab *tab)
{
  GFile *file = get_snapshot (tab)->file;
  g_autofree char *tag = file != NULL ? life_snapshot_read_tag (file, NULL, NULL) : NULL;

  if (tag != NULL)
    life_document_note_file_tag (life_tab_get_document (tab), tag);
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

/* NULL if there is no such file, or no board in it that an edit can be told in. */
static LifeSnapshot *
read_file (Window *self, GFile *file)
{
  g_autoptr (LifeSnapshot) snapshot = life_snapshot_read (file, NULL, NULL);
  g_autofree char *name = g_file_get_basename (file);

  for (guint i = 0; snapshot != NULL && i < N_FILES - 1; i++)
    if (g_str_equal (name, file_names[i]))
      {
        g_hash_table_add (self->known, g_strdup (self->model->tags[i]));
        g_hash_table_remove (self->model->own, get_work (snapshot));
        return g_steal_pointer (&snapshot);
      }
  return NULL;
}

static LifeSnapshot *
pick_pattern (Window *self)
{
  g_autoptr (GFile) file = g_file_new_for_path (file_names[pick (self->model, N_FILES)]);
  LifeSnapshot *snapshot = read_file (self, file);
  g_autoptr (LifeBoard) board =
    life_test_board ("OO......./OO......./........./........./......OOO", LIFE_EDGES_UNBOUNDED);
  g_autoptr (LifePattern) pattern = life_pattern_new (board, NULL);

  return snapshot != NULL ? snapshot : life_snapshot_new (pattern, "library:base", NULL);
}

static void
open_pattern (Window *self)
{
  g_autoptr (LifeSnapshot) snapshot = pick_pattern (self);
  guint count = life_tabs_count (self->tabs);
  gboolean is_new = life_tabs_find_file (self->tabs, snapshot->file) == NULL;

  if (pick (self->model, 3) == 0)
    life_tabs_open (self->tabs, snapshot);
  else
    {
      life_tabs_preview (self->tabs, snapshot);
      n_previews_reused += is_new && life_tabs_count (self->tabs) == count;
    }
  g_assert_true (is_new ? get_work (get_snapshot (get_tab (self))) == get_work (snapshot)
                        : life_tabs_count (self->tabs) == count);
}

static void
open_window (Window *self)
{
  g_hash_table_remove_all (self->known);
  g_clear_pointer (&self->stored_tabs, g_free);
  attach (self, life_tabs_new (NULL, 0), life_window_folder_new ("session"));
}

static void
store (Window *self)
{
  g_autoptr (LifeWindowState) state = life_window_state_new ();

  state->selected = life_tabs_capture (self->tabs, state->tabs);
  state->width = (int) (self - self->model->windows);
  g_assert_cmpint (life_window_folder_store (self->folder, state, NULL), ==, LIFE_STORED_ALL);
  g_free (self->stored_tabs);
  self->stored_tabs = spell_tabs (self);
}

static void
relaunch (Model *self)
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

      g_assert_null (window->tabs);
      attach (window, life_tabs_new (state->tabs, state->selected), g_object_ref (state->folder));

      g_autofree char *tabs = spell_tabs (window);

      g_assert_cmpstr (tabs, ==, window->stored_tabs);
    }
  for (guint i = 0; i < N_WINDOWS; i++)
    g_assert_true ((self->windows[i].tabs != NULL) == (self->windows[i].stored_tabs != NULL));
}

/* A kill may lose what came after the last store, and nothing else. */
static void
kill_and_relaunch (Model *self)
{
  g_hash_table_remove_all (self->owed);
  relaunch (self);
}

static void
quit_and_relaunch (Model *self)
{
  for (Window *window = self->windows; window < self->windows + N_WINDOWS; window++)
    if (window->tabs != NULL)
      {
        window->question = LIFE_QUESTION_NONE;
        life_closer_set_unattended (window->closer, TRUE);
        settle (window);
        store (window);
      }
  relaunch (self);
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
  guint64 blocks = find_blocks (get_snapshot (get_tab (self))->pattern->board);
  LifeEditor *editor = life_tab_get_editor (get_tab (self));
  guint kinds = 1 + pick (model, 3);

  if (kinds & 1)
    {
      blocks |= G_GUINT64_CONSTANT (1) << model->n_blocks;
      life_simulation_edit_in_background (
        get_simulation (self),
        (LifeBackgroundEdit){ "Drawing", add_block, GUINT_TO_POINTER (model->n_blocks++) });
    }
  if (kinds & 2)
    {
      LifePoint corner = place_block (model->n_blocks);

      blocks |= G_GUINT64_CONSTANT (1) << model->n_blocks++;
      life_editor_move_cursor (editor, corner);
      life_editor_begin_stroke (editor, TRUE, FALSE);
      for (int i = 1; i < 4; i++)
        life_editor_move_cursor (editor, (LifePoint){ corner.x + i % 2, corner.y + i / 2 });
      life_editor_end_stroke (editor);
    }
  return spell_work (blocks, get_snapshot (get_tab (self))->pattern->name);
}

static const char *
type_name (Window *self)
{
  g_autoptr (LifePattern) details = life_document_dup_pattern (life_tabs_get_document (self->tabs));

  g_free (details->name);
  details->name = g_strdup_printf ("Name %u", self->model->n_texts++);
  life_document_set_details (life_tabs_get_document (self->tabs), details);
  return spell_work (find_blocks (get_snapshot (get_tab (self))->start), details->name);
}

static void
close_tab (Window *self, LifeTab *tab)
{
  self->is_closing = TRUE;
  life_closer_close_tab (self->closer, tab);
}

static void
close_window (Window *self)
{
  self->is_closing = TRUE;
  life_closer_close_window (self->closer);
  settle (self);
  if (!self->is_closed)
    return;

  life_window_folder_remove (self->folder);
  g_clear_pointer (&self->stored_tabs, g_free);
  detach (self);
}

/* The user goes on from the selected tab's work, or back from it. */
static void
leave_work (Window *self)
{
  release (self->model, get_work (get_snapshot (get_tab (self))));
}

static void
edit (Window *self)
{
  leave_work (self);

  const char *work = pick (self->model, 3) > 0 ? draw (self) : type_name (self);

  g_hash_table_add (self->model->own, (gpointer) work);
  g_hash_table_add (self->model->owed, (gpointer) work);
}

/* Perhaps after an edit that is still under way. */
static void
edit_and_go_on (Window *self)
{
  Model *model = self->model;
  guint next = pick (model, 14);

  if (pick (model, 5) < 3)
    edit (self);

  if (next == 0)
    close_window (self);
  else if (next <= 2)
    close_tab (self, next == 1 ? get_tab (self) : pick_tab (self));
  else if (next <= 5)
    open_pattern (self);
  else if (next == 6)
    life_saver_save_as (life_tab_get_saver (get_tab (self)));
  else if (next <= 10)
    life_saver_save (life_tab_get_saver (get_tab (self)));
  if (next == 10 || next == 11)
    quit_and_relaunch (model);
}

static void
undo_or_redo (Window *self)
{
  LifeTab *tab = get_tab (self);
  GFile *file = get_snapshot (tab)->file;

  leave_work (self);
  if (pick (self->model, 3) > 0)
    life_simulation_undo (get_simulation (self));
  else
    life_simulation_redo (get_simulation (self));
  g_assert_true (get_tab (self) == tab && get_snapshot (tab)->file == file);
}

static void
reload (Window *self)
{
  LifeTab *tab = get_tab (self);
  const char *before = get_work (get_snapshot (tab));
  g_autoptr (LifeSnapshot) snapshot =
    get_snapshot (tab)->file != NULL ? read_file (self, get_snapshot (tab)->file) : NULL;

  if (snapshot == NULL)
    return;

  life_document_reload (life_tab_get_document (tab), snapshot);
  g_assert_false (get_snapshot (tab)->modified);
  g_assert_cmpstr (get_work (get_snapshot (tab)), ==, get_work (snapshot));
  life_simulation_undo (get_simulation (self));
  g_assert_cmpstr (get_work (get_snapshot (tab)), ==, before);
}

static void
operate (Window *self)
{
  Model *model = self->model;
  guint64 generation =
    life_board_get_generation (life_simulation_get_board (get_simulation (self)));

  switch (pick (model, 26))
    {
    case 0:
    case 1:
      life_simulation_go_to (get_simulation (self), generation + 1 + pick (model, 3));
      break;
    case 2:
      life_simulation_go_to (get_simulation (self), pick (model, generation + 1));
      break;
    case 3:
    case 4:
    case 5:
      undo_or_redo (self);
      break;
    case 6:
      change_outside (model, pick (model, N_FILES));
      break;
    case 7:
      life_tabs_select (self->tabs, pick_tab (self));
      break;
    case 8:
      life_tabs_move (self->tabs, pick_tab (self), pick (model, life_tabs_count (self->tabs)));
      break;
    case 9:
      life_tabs_reopen (self->tabs);
      break;
    case 10:
      reload (self);
      break;
    case 11:
      store (self);
      break;
    case 12:
      kill_and_relaunch (model);
      break;
    default:
      edit_and_go_on (self);
    }
}

/* What its file holds is safe there. Only the user, or somebody else, could change that. */
static void
note_what_is_owed (Model *self)
{
  g_autoptr (GPtrArray) tabs = list_tabs (self);

  for (guint i = 0; i < tabs->len; i++)
    {
      const LifeSnapshot *snapshot = get_snapshot (tabs->pdata[i]);

      if (g_hash_table_contains (self->own, get_work (snapshot)) &&
          read_work (snapshot->file) != get_work (snapshot))
        g_hash_table_add (self->owed, (gpointer) get_work (snapshot));
    }
}

static void
check_tab (Model *self, LifeTab *tab)
{
  release (self, get_work (get_snapshot (tab)));

  /* Half of the time the watch is late, and closing and saving must not count on it. */
  if (pick (self, 2) == 0)
    return;

  look_at_file (tab);

  const LifeSnapshot *snapshot = get_snapshot (tab);

  if (!snapshot->modified && g_hash_table_contains (self->own, get_work (snapshot)))
    g_assert_cmpstr (read_work (snapshot->file), ==, get_work (snapshot));
}

static void
check (Model *self)
{
  for (Window *window = self->windows; window < self->windows + N_WINDOWS; window++)
    {
      if (window->tabs != NULL)
        settle (window);
      window->chosen_name = NULL;
      window->replaced = 0;
    }

  g_autoptr (GPtrArray) tabs = list_tabs (self);

  for (guint i = 0; i < tabs->len; i++)
    check_tab (self, tabs->pdata[i]);
  g_assert_cmpuint (g_hash_table_size (self->owed), ==, 0);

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
  g_hash_table_unref (self->known);
  g_free (self->stored_tabs);
}

static void
run_sequence (guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GHashTable) own = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) owed = g_hash_table_new (NULL, NULL);
  Model model = { random, .own = own, .owed = owed };

  for (guint file = 0; file < N_FILES; file++)
    change_outside (&model, file);
  for (guint i = 0; i < N_WINDOWS; i++)
    model.windows[i] =
      (Window){ &model, .known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };

  for (guint i = 0; i < N_OPERATIONS; i++)
    {
      Window *window = &model.windows[pick (&model, 3) / 2];

      note_what_is_owed (&model);
      if (window->tabs == NULL)
        open_window (window);

      /* An empty board has no corner from which to tell the blocks. */
      if (life_tab_is_blank (get_tab (window)))
        open_pattern (window);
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
  for (LifeQuestion question = LIFE_QUESTION_EXTRAS; question <= LIFE_QUESTION_FILE; question++)
    g_assert_cmpuint (n_asked[question], >, 100);
  g_assert_cmpuint (n_asked_about_several, >, 100);
  g_assert_cmpuint (n_previews_reused, >, 100);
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
