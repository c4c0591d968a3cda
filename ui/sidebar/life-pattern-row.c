#include "ui/sidebar/life-pattern-row.h"

#include <glib/gi18n.h>

typedef struct
{
  LifeBoardSource source;
  gpointer data;
} Dragged;

static GdkContentProvider *
prepare_drag (GtkDragSource *drag, double x, double y, const Dragged *dragged)
{
  g_autoptr (LifeBoard) board = dragged->source (dragged->data);
  g_autoptr (GtkIconPaintable) icon =
    gtk_icon_theme_lookup_icon (gtk_icon_theme_get_for_display (gdk_display_get_default ()),
                                "life-stamp-symbolic", NULL, 16, 1, GTK_TEXT_DIR_NONE, 0);

  /* Beside the pointer, since over the board the pattern itself is under it. */
  gtk_drag_source_set_icon (drag, GDK_PAINTABLE (icon), -16, -16);
  return board != NULL ? gdk_content_provider_new_typed (LIFE_TYPE_BOARD, board) : NULL;
}

void
life_pattern_row_make_draggable (GtkWidget *row, LifeBoardSource source, gpointer data)
{
  GtkDragSource *drag = gtk_drag_source_new ();
  Dragged *dragged = g_memdup2 (&(Dragged){ source, data }, sizeof (Dragged));

  g_object_set_data_full (G_OBJECT (drag), "life-dragged", dragged, g_free);
  g_signal_connect (drag, "prepare", G_CALLBACK (prepare_drag), dragged);
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (drag));
}

GtkWidget *
life_pattern_row_new_stamp_button (const char *name)
{
  /* Translators: to stamp is to add a pattern to the board, at a place chosen next. */
  g_autofree char *label = g_strdup_printf (_ ("Stamp %s"), name);
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "icon-name", "life-stamp-symbolic", "has-frame", FALSE, "valign",
                  GTK_ALIGN_CENTER, "focus-on-click", FALSE, "tooltip-text",
                  _ ("Stamp onto the Board, or Drag It There"), NULL);

  gtk_widget_add_css_class (button, "row-button");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  return button;
}

char *
life_pattern_row_summarize (LifeBoard *board)
{
  LifeCount population = life_board_get_population (board);
  g_autofree char *cells = life_count_format (population);
  g_autofree char *generation = life_count_format (life_board_get_generation (board));
  gulong plural = life_count_get_plural (population);

  if (life_board_get_generation (board) == 0)
    return g_strdup_printf (ngettext ("%s cell", "%s cells", plural), cells);
  /* Translators: "gen" is short for generation. */
  return g_strdup_printf (ngettext ("%s cell, gen %s", "%s cells, gen %s", plural), cells,
                          generation);
}
