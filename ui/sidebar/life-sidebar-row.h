#pragma once

#include "engine/bookmarks/life-bookmark.h"
#include "engine/library/life-library.h"

#include <gtk/gtk.h>

#define LIFE_CUSTOM_ID "input:custom"

typedef enum
{
  LIFE_SECTION_INPUT,
  LIFE_SECTION_BOOKMARKS,
  LIFE_SECTION_LIBRARY,
} LifeSection;

/* One pattern of the sidebar: its picture, its name, a few words on it, and a button. */
#define LIFE_TYPE_SIDEBAR_ROW (life_sidebar_row_get_type ())
G_DECLARE_FINAL_TYPE (LifeSidebarRow, life_sidebar_row, LIFE, SIDEBAR_ROW, GtkListBoxRow)

GtkWidget *life_sidebar_row_new_for_entry (const LifeEntry *entry);
GtkWidget *life_sidebar_row_new_for_bookmark (LifeBookmark *bookmark);
GtkWidget *life_sidebar_row_new_custom (void);

const char *life_sidebar_row_get_id (LifeSidebarRow *self);
LifeSection life_sidebar_row_get_section (LifeSidebarRow *self);
const char *life_sidebar_row_get_heading (LifeSidebarRow *self);
gboolean life_sidebar_row_is_example (LifeSidebarRow *self);

/* Whether each word of search is part of its texts, whatever the case and the accents. */
gboolean life_sidebar_row_matches (LifeSidebarRow *self, const char *search);

/* For any row of the sidebar. */

/* Shows it as the present one. The list's own selection would follow the focus. */
void life_sidebar_show_current_row (GtkListBoxRow *self, gboolean current);
/* title is NULL for no heading. */
void life_sidebar_head_row (GtkListBoxRow *row, const char *title);
