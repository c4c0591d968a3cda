#include "engine/base/life-error.h"

#include "engine/base/life-i18n.h"

#include <gio/gio.h>

typedef struct
{
  gsize line;
  gsize column;
} LifeErrorPrivate;

static void
life_error_private_init (LifeErrorPrivate *place)
{
  *place = (LifeErrorPrivate){ 0 };
}

static void
life_error_private_copy (const LifeErrorPrivate *source, LifeErrorPrivate *destination)
{
  *destination = *source;
}

static void
life_error_private_clear (LifeErrorPrivate *place)
{
}

G_DEFINE_EXTENDED_ERROR (LifeError, life_error)

const char *
life_limit_describe (LifeLimit limit)
{
  return limit == LIFE_LIMIT_DISTANCE ? _ ("A cell lies more than 2^60 cells from the origin")
                                      : _ ("The board would take more than 1 GiB of memory");
}

void
life_error_set_at (
  GError **error, LifeError code, gsize line, gsize column, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  GError *made = g_error_new_valist (LIFE_ERROR, code, format, arguments);
  va_end (arguments);

  *life_error_get_private (made) = (LifeErrorPrivate){ line, column };
  g_propagate_error (error, made);
}

gboolean
life_error_is_cancel (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

void
life_error_get_place (const GError *error, gsize *line, gsize *column)
{
  const LifeErrorPrivate *place =
    error->domain == LIFE_ERROR ? life_error_get_private (error) : NULL;

  *line = place != NULL ? place->line : 0;
  *column = place != NULL ? place->column : 0;
}

char *
life_error_describe (const GError *error)
{
  gsize line, column;

  life_error_get_place (error, &line, &column);
  if (line == 0)
    return g_strdup (error->message);
  if (column == 0)
    return g_strdup_printf (_ ("Line %zu: %s"), line, error->message);
  return g_strdup_printf (_ ("Line %zu, column %zu: %s"), line, column, error->message);
}

gboolean
life_error_set_errno (GError **error, int number)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (number), g_strerror (number));
  return FALSE;
}
