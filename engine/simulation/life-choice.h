#pragma once

#include <gio/gio.h>

/* One entry of a selector. Its properties are strings: "id", the translated "label" and
 * "short-label", and "obstacle", which is NULL or the reason why the entry cannot be chosen now. */
#define LIFE_TYPE_CHOICE (life_choice_get_type ())
G_DECLARE_FINAL_TYPE (LifeChoice, life_choice, LIFE, CHOICE, GObject)

void life_choice_append (GListStore *choices, const char *id, const char *label);

/* The position of id among choices, or G_MAXUINT. */
guint life_choice_find (GListModel *choices, const char *id);

const char *life_choice_get_id (LifeChoice *self);
void life_choice_set_label (LifeChoice *self, const char *label);

/* Leaves the short label as it is. */
void life_choice_set_long_label (LifeChoice *self, const char *label);

const char *life_choice_get_obstacle (LifeChoice *self);
void life_choice_set_obstacle (LifeChoice *self, const char *obstacle);
