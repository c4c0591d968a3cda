#include "ui/practice/life-class-export.h"

#include "engine/base/life-file-replace.h"
#include "engine/practice/life-grades.h"
#include "ui/files/life-writing.h"

static gboolean
write_csv (GFile *file, gpointer submissions, LifeProgress *progress, GError **error)
{
  g_autofree char *csv = life_grades_to_csv (submissions);

  return life_file_replace (file, &(LifeContent){ life_write_text, csv }, progress, error);
}

static gboolean
write_feedback (GFile *folder, gpointer submissions, LifeProgress *progress, GError **error)
{
  return life_grades_write_feedback (submissions, folder, progress, error);
}

void
life_class_export_csv (GtkWidget *widget, GPtrArray *submissions, GFile *file)
{
  life_writing_start (widget, file, write_csv, g_ptr_array_ref (submissions),
                      (GDestroyNotify) g_ptr_array_unref);
}

void
life_class_export_feedback (GtkWidget *widget, GPtrArray *submissions, GFile *folder)
{
  life_writing_start (widget, folder, write_feedback, g_ptr_array_ref (submissions),
                      (GDestroyNotify) g_ptr_array_unref);
}
