#pragma once

#include <adwaita.h>

/* From now on, a screen reader can name each new tab of bar and its buttons. bar has its view. */
void life_tab_names_attach (AdwTabBar *bar);
