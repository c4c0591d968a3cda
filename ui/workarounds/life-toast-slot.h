#pragma once

#include <adwaita.h>

/* An overlay as a place for one toast. The newest replaces the last, since in a queue an old Undo
 * would undo the wrong thing. */

/* toast may be NULL, to show nothing. The slot takes its own reference. */
void life_toast_slot_set (AdwToastOverlay *overlay, AdwToast *toast);

/* The toast that shows or is about to, or NULL. */
AdwToast *life_toast_slot_get (AdwToastOverlay *overlay);
