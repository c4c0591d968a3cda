/* Before libadwaita 1.7, a toast's close button has nothing that a screen reader could call it. */

#include "tests/toolkit/life-bare.h"

int
main (void)
{
  adw_init ();

  GtkWidget *overlay = adw_toast_overlay_new ();

  life_bare_open (overlay);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), adw_toast_new ("Toast"));

  GtkWidget *button = gtk_widget_get_last_child (gtk_widget_get_last_child (overlay));

  g_assert_true (GTK_IS_BUTTON (button));
  g_assert_true (
    gtk_widget_get_tooltip_text (button) != NULL ||
    gtk_test_accessible_has_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL));
  return 0;
}
