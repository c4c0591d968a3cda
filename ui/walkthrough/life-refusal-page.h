#pragma once

#include "engine/walkthrough/trace/life-trace.h"

#include <adwaita.h>

/* Stands in for the walkthrough of a board whose rule or grid the lesson does not take. */
#define LIFE_TYPE_REFUSAL_PAGE (life_refusal_page_get_type ())
G_DECLARE_FINAL_TYPE (LifeRefusalPage, life_refusal_page, LIFE, REFUSAL_PAGE, AdwBin)

/* FALSE if the lesson does take them. */
gboolean life_refusal_page_show (LifeRefusalPage *self, LifeTrace *trace);
