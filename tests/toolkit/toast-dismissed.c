/* libadwaita 1.2 frees a dismissed toast when it has faded, after 300 ms. If the toast slides in
 * until that frame or later, the end of the slide uses the freed one. Fixed in 1.3. */

#include "tests/toolkit/life-bare.h"

#include <malloc.h>

int
main (void)
{
  /* Spoils freed memory, so that its use crashes. */
  mallopt (M_PERTURB, 0xa5);
  adw_init ();

  GtkWidget *overlay = adw_toast_overlay_new ();

  life_bare_open (overlay);
  for (int i = 0; i < 20; i++)
    {
      AdwToast *toast = adw_toast_new ("Toast");

      adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
      adw_toast_dismiss (toast);
    }
  life_bare_wait (1000);
  return 0;
}
