#pragma once

#include "ui/practice/life-code-editor.h"

/* Adds "open", "save" and "save-as", which open a solution in editor and save a copy of its text.
 */
void life_solution_files_add_actions (GActionMap *actions, LifeCodeEditor *editor);
