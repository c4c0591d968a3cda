#pragma once

#include "ui/tabs/life-page.h"

/* The commands that work on a page's pattern as a whole. */
void life_page_actions_add (GActionMap *actions, LifePage *page);
