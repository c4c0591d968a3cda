#pragma once

#include "ui/tabs/life-page.h"

/* Puts the questions and the news of a page's saver into words. */
void life_saving_attach (LifePage *page);

/* These first ask about a ghost. */
void life_saving_save (LifePage *page);
void life_saving_save_as (LifePage *page);
