#pragma once

#include <gtk/gtk.h>

/* Offers usual step sizes, the pattern's period, and a field for any other number. Its owner
 * closes it.
 *
 * Signal: chosen (guint64) */
#define LIFE_TYPE_STEP_POPOVER (life_step_popover_get_type ())
G_DECLARE_FINAL_TYPE (LifeStepPopover, life_step_popover, LIFE, STEP_POPOVER, GtkPopover)

/* The size to show when it next opens. */
void life_step_popover_set_size (LifeStepPopover *self, guint64 size);
