/* A selection of nothing but blanks is dragged in a text view with no background. GTK 4.8 has no
 * picture for it, and raises a critical from gtk_render_node_paintable_new(). */

#include "tests/toolkit/life-bare.h"

int
main (void)
{
  gtk_init ();

  GtkWidget *view = gtk_text_view_new ();
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  gtk_css_provider_load_from_data (style, "textview { background: none; }", -1);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), "          ", -1);
  life_bare_open (view);
  life_bare_xdotool ("key ctrl+a");
  life_bare_xdotool ("mousemove 15 8 mousedown 1 mousemove 100 100 sleep 0.2 mouseup 1");
  return 0;
}
