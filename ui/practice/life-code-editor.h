#pragma once

#include "engine/practice/life-toolchain.h"

#include <adwaita.h>

/* The draft of a language, which all windows share, or else a file that is edited elsewhere.
 *
 * Signals:
 *   switched ()   it shows another draft or file
 *   saved ()      that file has been saved, and the user has asked for a run on each save
 *   edited ()     the text has changed in any other way */
#define LIFE_TYPE_CODE_EDITOR (life_code_editor_get_type ())
G_DECLARE_FINAL_TYPE (LifeCodeEditor, life_code_editor, LIFE, CODE_EDITOR, AdwBin)

void life_code_editor_show_draft (LifeCodeEditor *self, const LifeToolchain *toolchain);
void life_code_editor_open (LifeCodeEditor *self, GFile *file);

const LifeToolchain *life_code_editor_get_toolchain (LifeCodeEditor *self);
char *life_code_editor_dup_text (LifeCodeEditor *self);
/* Lights a line, counted from 1, and brings it into view. 0 is for none. */
void life_code_editor_light (LifeCodeEditor *self, guint line, gboolean is_fault);
