#pragma once

#include <adwaita.h>

/* A line across the window for what stays true until something is done about it. */
#define LIFE_TYPE_BANNER (life_banner_get_type ())
G_DECLARE_FINAL_TYPE (LifeBanner, life_banner, LIFE, BANNER, AdwBin)

/* text is plain, and NULL hides the banner. label and action are NULL for no button. */
void life_banner_show (LifeBanner *self, const char *text, const char *label, const char *action);
