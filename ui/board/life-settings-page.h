#pragma once

#include "ui/board/life-canvas.h"

/* The panel's page for a board's rule and edges, and for how it is shown and played. */
#define LIFE_TYPE_SETTINGS_PAGE (life_settings_page_get_type ())
G_DECLARE_FINAL_TYPE (LifeSettingsPage, life_settings_page, LIFE, SETTINGS_PAGE, GtkBox)

GtkWidget *life_settings_page_new (LifeCanvas *canvas);
