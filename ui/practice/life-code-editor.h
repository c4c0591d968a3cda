#pragma once

#include "engine/practice/life-drafts.h"

#include <adwaita.h>

/* A draft, which all windows share, or else in front of it a file that is edited elsewhere, or a
 * text that is only looked at.
 *
 * Signals:
 *   switched ()   it shows something else, or for another challenge or language
 *   saved ()      that file has been saved, and the user has asked for a run on each save
 *   edited ()     the text has changed in any other way
 *   closed ()     the user is done with the file or the text
 *   adopt ()      the user wants an attempt for the draft */
#define LIFE_TYPE_CODE_EDITOR (life_code_editor_get_type ())
G_DECLARE_FINAL_TYPE (LifeCodeEditor, life_code_editor, LIFE, CODE_EDITOR, AdwBin)

typedef enum
{
  LIFE_CODE_DRAFT,
  LIFE_CODE_FILE,
  LIFE_CODE_ATTEMPT,
  LIFE_CODE_SUBMISSION, /* somebody else's */
} LifeCodeKind;

void life_code_editor_show_draft (LifeCodeEditor *self, LifeDraft draft);
void life_code_editor_open (LifeCodeEditor *self, GFile *file);
void life_code_editor_show_text (
  LifeCodeEditor *self, LifeCodeKind kind, LifeDraft draft, const char *title, const char *text);

/* Takes what is in front of the draft for that challenge and language. */
void life_code_editor_retarget (LifeCodeEditor *self, LifeDraft draft);
/* Of the draft on show, as an edit that can be undone. */
void life_code_editor_replace_text (LifeCodeEditor *self, const char *text);

LifeCodeKind life_code_editor_get_kind (LifeCodeEditor *self);
LifeDraft life_code_editor_get_draft (LifeCodeEditor *self);
char *life_code_editor_dup_text (LifeCodeEditor *self);
/* Lights a line, counted from 1, and brings it into view. 0 is for none. */
void life_code_editor_light (LifeCodeEditor *self, guint line, gboolean is_fault);
