#pragma once

#include <glib.h>

/* Writes objects of JSON, one to a line. No library does, since populations have 128 bits.
 * The first member opens an object. */

/* For both, NULL is null. */
void life_json_add_text (GString *json, const char *key, const char *text);
void life_json_add_literal (GString *json, const char *key, const char *literal);

void life_json_add_number (GString *json, const char *key, gint64 number);
void life_json_end (GString *json);
