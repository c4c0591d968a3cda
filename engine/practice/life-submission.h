#pragma once

#include "engine/practice/life-verdict.h"

/* One file that was handed in, and what became of it. It owns its fields, whose texts are UTF-8,
 * and never changes once it has a verdict or an excuse. */
#define LIFE_TYPE_SUBMISSION (life_submission_get_type ())
G_DECLARE_FINAL_TYPE (LifeSubmission, life_submission, LIFE, SUBMISSION, GObject)

struct _LifeSubmission
{
  GObject parent_instance;

  char *path;  /* a ZIP counts as a folder in it */
  char *name;  /* the path without the folders that the whole class shares */
  char *title; /* as "student/file", whatever a course site has made of that */
  char *order; /* a key that sorts by the title */
  const LifeToolchain *toolchain;
  char *source;           /* NULL if it cannot be run */
  GHashTable *companions; /* as in LifeSolution: the student's other sources */
  LifeVerdict *verdict;   /* NULL if it was not tried */
  char *excuse;           /* why not */
  gboolean is_stray;      /* it is no solution, and so counts for nothing */
  gboolean is_named;      /* by the user, rather than found */
};

/* path is in the encoding of file names. */
LifeSubmission *life_submission_new (const char *path);

gboolean life_submission_passes (const LifeSubmission *self);
gboolean life_submission_is_wrong (const LifeSubmission *self);
/* Such as "Python". Empty if it is not known. */
const char *life_submission_get_language (const LifeSubmission *self);
/* Returns how many there are. */
guint life_submission_list_mistakes (const LifeSubmission *self, LifeMistake mistakes[2]);

/* A few words for a table: its mistakes, that it is right, or its excuse. */
char *life_submission_word_result (const LifeSubmission *self);
/* As "11/42". Empty unless it ran on all boards. */
char *life_submission_word_score (const LifeSubmission *self);
/* The explanation, with what it printed. */
char *life_submission_word_message (const LifeSubmission *self);
/* That, after the boards that show its mistake. */
char *life_submission_word_report (const LifeSubmission *self);
