#pragma once

#include <glib.h>

/* Appends a quoted cell and the character that ends it. No spreadsheet takes it for a formula. */
void life_csv_append_text (GString *csv, const char *text, char end);
