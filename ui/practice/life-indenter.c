#include "ui/practice/life-indenter.h"

struct _LifeIndenter
{
  GObject parent_instance;
};

static void
indent (GtkSourceIndenter *self, GtkSourceView *view, GtkTextIter *place)
{
  GtkTextIter start = *place;

  gtk_text_iter_backward_line (&start);

  g_autofree char *before = gtk_text_iter_get_text (&start, place);
  g_autoptr (GString) spaces = g_string_new_len (before, (gssize) strspn (before, " \t"));

  if (g_str_has_suffix (g_strchomp (before), ":") || g_str_has_suffix (before, "{"))
    g_string_append (spaces, strchr (spaces->str, '\t') != NULL ? "\t" : "    ");
  gtk_text_buffer_insert (gtk_text_iter_get_buffer (place), place, spaces->str, -1);
}

static void
life_indenter_interface_init (GtkSourceIndenterInterface *interface)
{
  interface->indent = indent;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (LifeIndenter,
                               life_indenter,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_INDENTER,
                                                      life_indenter_interface_init))

static void
life_indenter_class_init (LifeIndenterClass *klass)
{
}

static void
life_indenter_init (LifeIndenter *self)
{
}
