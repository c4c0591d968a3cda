#pragma once

#include "ui/sidebar/life-browser-row.h"

/* Reads the files of the rows that are in sight, one at a time, and shows each row what it holds.
 * A row that was scrolled past waits until it is back, or is removed. */
#define LIFE_TYPE_ROW_READER (life_row_reader_get_type ())
G_DECLARE_FINAL_TYPE (LifeRowReader, life_row_reader, LIFE, ROW_READER, GObject)

/* It must be stopped before the list ends. */
LifeRowReader *life_row_reader_new (GtkListView *list);

void life_row_reader_add (LifeRowReader *self, LifeBrowserRow *row);
void life_row_reader_remove (LifeRowReader *self, GtkWidget *row);
void life_row_reader_stop (LifeRowReader *self);
