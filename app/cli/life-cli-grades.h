#pragma once

#include "app/cli/life-cli.h"
#include "engine/practice/life-submission.h"

/* What check prints about submissions. */

/* One object, on a line. */
void life_cli_append_grade (GString *json, const LifeSubmission *submission);

/* An aligned table, and a summary. */
void life_cli_append_grade_table (GString *text, const GPtrArray *submissions);
