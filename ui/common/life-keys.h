#pragma once

#include "engine/board/life-edges.h"

#include <gtk/gtk.h>

/* Gets the key as its table spells it, and gives FALSE to leave it to the widgets further out. */
typedef gboolean (*LifeKeyFunc) (GtkWidget *widget, guint key, GdkModifierType modifiers);

/* One line of a table from which keys are both bound and listed. A line without keys begins a
 * group, and one without either a title or keys ends the table. */
typedef struct
{
  const char *title;  /* untranslated; NULL for keys that are not listed */
  const char *keys;   /* accelerators, with spaces between. Those after a bar are not listed */
  const char *action; /* a detailed name, or NULL for func */
  LifeKeyFunc func;
} LifeKey;

static inline gboolean
life_key_is_end (const LifeKey *self)
{
  return self->title == NULL && self->keys == NULL;
}

/* They work while the focus is within widget, unless what has it takes them first. */
GtkEventController *life_keys_attach (const LifeKey *table, GtkWidget *widget);

/* They work anywhere in a window, and come first. Each line must name an action. */
void life_keys_set_accelerators (const LifeKey *table, GtkApplication *application);

/* Which way an arrow key points: -1, 0 or 1 on each axis. */
LifePoint life_key_get_direction (guint key);

/* The listed keys of a line, as on a keyboard: "Ctrl+Z", "Page Down". */
GStrv life_key_list_labels (const LifeKey *self);
