#include "engine/api/lf-private.h"
#include "engine/base/life-i18n.h"
#include "engine/formats/life-pattern-io.h"

struct _LfPattern
{
  LifePattern *pattern;
};

G_DEFINE_BOXED_TYPE (LfPattern, lf_pattern, lf_pattern_ref, lf_pattern_unref)

LfPattern *
lf_pattern_ref (LfPattern *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer self)
{
  life_pattern_free (((LfPattern *) self)->pattern);
}

void
lf_pattern_unref (LfPattern *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release_full (self, clear);
}

/* Takes over the pattern, which is NULL after a failure. */
static LfPattern *
wrap (LifePattern *pattern, GError **error)
{
  lf_name_place (error);
  return pattern != NULL ? g_atomic_rc_box_dup (sizeof (LfPattern), &(LfPattern){ pattern }) : NULL;
}

static char *
copy_note (const char *text)
{
  return text != NULL ? g_utf8_make_valid (text, -1) : NULL;
}

LfPattern *
lf_pattern_new (LfBoard *board, const char *name, const char *author, const char *comments)
{
  g_return_val_if_fail (board != NULL, NULL);

  LifePattern *pattern = life_pattern_new (lf_board_unwrap (board), NULL);

  pattern->name = copy_note (name);
  pattern->author = copy_note (author);
  pattern->comments = copy_note (comments);
  return wrap (pattern, NULL);
}

LfPattern *
lf_pattern_parse (const char *text, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (text != NULL, NULL);

  g_autoptr (LifeProgress) progress = life_progress_obtain (cancellable);

  return wrap (life_pattern_parse (text, -1, NULL, progress, error), error);
}

LfBoard *
lf_board_from_text (const char *text, GError **error)
{
  g_autoptr (LfPattern) pattern = lf_pattern_parse (text, NULL, error);

  return pattern != NULL ? lf_board_ref (lf_pattern_get_board (pattern)) : NULL;
}

static void
name_file (GError **error, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  g_prefix_error (error, "%s: ", name);
}

/* Not through the default, which would load modules and call the session bus. */
static GFile *
get_file (const char *path)
{
  return g_vfs_get_file_for_path (g_vfs_get_local (), path);
}

LfPattern *
lf_pattern_load (const char *path, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (path != NULL, NULL);

  g_autoptr (LifeProgress) progress = life_progress_obtain (cancellable);
  g_autoptr (GFile) file = get_file (path);
  LfPattern *self = wrap (life_pattern_load (file, NULL, progress, error), error);

  name_file (error, path);
  return self;
}

static const LifeFormat *
get_usual_format (LfPattern *self)
{
  return life_format_get_lossless (self->pattern->board, LIFE_RLE_POPULATION_MAX);
}

char *
lf_pattern_to_text (LfPattern *self, const char *format, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (LifeProgress) progress = life_progress_obtain (cancellable);
  const LifeFormat *found = format != NULL ? life_format_find (format) : get_usual_format (self);

  if (found == NULL || !life_format_can_write (found))
    return lf_fail (error, LF_ERROR_UNSUPPORTED, _ ("“%s” is not a format that can be written"),
                    format);
  return life_pattern_to_text (self->pattern, found, progress, error);
}

static gboolean
save (LfPattern *self, const char *path, LifeProgress *progress, GError **error)
{
  g_autoptr (GFile) file = get_file (path);
  g_autofree char *name = g_filename_display_basename (path);
  const LifeFormat *format = life_format_choose (name, get_usual_format (self), error);
  g_autofree char *loss =
    format != NULL ? life_format_describe_loss (format, self->pattern->board) : NULL;

  if (loss != NULL)
    lf_fail (error, LF_ERROR_UNSUPPORTED, "%s", loss);
  return format != NULL && loss == NULL &&
         life_pattern_save (self->pattern, format, file, progress, error);
}

gboolean
lf_pattern_save (LfPattern *self, const char *path, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (self != NULL && path != NULL, FALSE);

  g_autoptr (LifeProgress) progress = life_progress_obtain (cancellable);
  gboolean is_saved = save (self, path, progress, error);

  name_file (error, path);
  return is_saved;
}

LfBoard *
lf_pattern_get_board (LfPattern *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return lf_board_wrap (self->pattern->board);
}

const char *
lf_pattern_get_name (LfPattern *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->pattern->name;
}

const char *
lf_pattern_get_author (LfPattern *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->pattern->author;
}

const char *
lf_pattern_get_comments (LfPattern *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->pattern->comments;
}

char **
lf_pattern_dup_notices (LfPattern *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (GStrvBuilder) notices = g_strv_builder_new ();

  for (guint i = 0; i < self->pattern->notices->len; i++)
    g_strv_builder_add (notices, self->pattern->notices->pdata[i]);
  return g_strv_builder_end (notices);
}
