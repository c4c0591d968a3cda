#pragma once

#include "engine/walkthrough/trace/life-trace.h"

#include <adwaita.h>

/* Check My Answer: takes the output of a solution, and marks the cells that are wrong. */
#define LIFE_TYPE_ANSWER_DIALOG (life_answer_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LifeAnswerDialog, life_answer_dialog, LIFE, ANSWER_DIALOG, AdwWindow)

void life_answer_dialog_present (GtkWidget *parent, LifeTrace *trace);
