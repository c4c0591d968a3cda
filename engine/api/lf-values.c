#include "engine/api/lf-private.h"
#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"

G_STATIC_ASSERT ((int) LF_ERROR_MALFORMED == LIFE_ERROR_MALFORMED &&
                 (int) LF_ERROR_UNSUPPORTED == LIFE_ERROR_UNSUPPORTED &&
                 (int) LF_ERROR_UNKNOWN_RULE == LIFE_ERROR_UNKNOWN_RULE &&
                 (int) LF_ERROR_LIMIT == LIFE_ERROR_LIMIT);

G_DEFINE_ENUM_TYPE (LfError,
                    lf_error,
                    G_DEFINE_ENUM_VALUE (LF_ERROR_MALFORMED, "malformed"),
                    G_DEFINE_ENUM_VALUE (LF_ERROR_UNSUPPORTED, "unsupported"),
                    G_DEFINE_ENUM_VALUE (LF_ERROR_UNKNOWN_RULE, "unknown-rule"),
                    G_DEFINE_ENUM_VALUE (LF_ERROR_LIMIT, "limit"))

GQuark
lf_error_quark (void)
{
  return LIFE_ERROR;
}

gpointer
lf_fail (GError **error, LfError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (LF_ERROR, (int) code, format, arguments));
  va_end (arguments);
  return NULL;
}

void
lf_name_place (GError **error)
{
  if (error == NULL || *error == NULL)
    return;

  char *message = life_error_describe (*error);

  g_free ((*error)->message);
  (*error)->message = message;
}

static LfRect *
rect_copy (const LfRect *rect)
{
  return g_memdup2 (rect, sizeof *rect);
}

G_DEFINE_BOXED_TYPE (LfRect, lf_rect, rect_copy, g_free)

static gboolean
is_on_the_plane (gint64 start, gint64 length)
{
  return start >= -LIFE_COORDINATE_MAX && start <= LIFE_COORDINATE_MAX &&
         length <= LIFE_COORDINATE_MAX - start + 1;
}

gboolean
lf_rect_unwrap (const LfRect *rect, LifeRect *area, GError **error)
{
  *area = (LifeRect){ rect->x, rect->y, rect->width, rect->height };
  if (rect->width < 0 || rect->height < 0)
    lf_fail (error, LF_ERROR_MALFORMED, _ ("A width or a height cannot be negative"));
  else if (!is_on_the_plane (rect->x, rect->width) || !is_on_the_plane (rect->y, rect->height))
    lf_fail (error, LF_ERROR_LIMIT, "%s", life_limit_describe (LIFE_LIMIT_DISTANCE));
  else
    return TRUE;
  return FALSE;
}

static LfEntry *
entry_copy (const LfEntry *entry)
{
  LfEntry *copy = g_new (LfEntry, 1);

  *copy = (LfEntry){ g_strdup (entry->apgcode), g_strdup (entry->name), entry->count, entry->soup };
  return copy;
}

static void
entry_free (gpointer data)
{
  g_autofree LfEntry *entry = data;

  g_free (entry->apgcode);
  g_free (entry->name);
}

G_DEFINE_BOXED_TYPE (LfEntry, lf_entry, entry_copy, entry_free)

GPtrArray *
lf_entries_new (void)
{
  return g_ptr_array_new_with_free_func (entry_free);
}

void
lf_entries_add (
  GPtrArray *entries, const char *apgcode, const char *name, guint64 count, guint64 soup)
{
  g_ptr_array_add (entries,
                   entry_copy (&(LfEntry){ (char *) apgcode, (char *) name, count, soup }));
}
