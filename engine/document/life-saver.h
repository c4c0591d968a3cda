#pragma once

#include "engine/document/life-document.h"

/* Saves a document, and decides what the user must be asked on the way. Each request
 * takes its turn in the document's queue, and holds that until it is over. A file is replaced
 * unasked only if nothing in it is lost by that. For the main thread only.
 *
 * Signals:
 *   ask (LifeQuestion)                   it waits for life_saver_answer() or _choose_file()
 *   work-started (label, LifeProgress)   as for a simulation
 *   saved (lacks, gboolean is_loss)      what the file lacks or NULL; a loss leaves it unsaved
 *   failed (GFile, GError) */
#define LIFE_TYPE_SAVER (life_saver_get_type ())
G_DECLARE_FINAL_TYPE (LifeSaver, life_saver, LIFE, SAVER, GObject)

/* Passed as a guint. Every question may also be answered with CANCEL. */
typedef enum
{
  LIFE_QUESTION_NONE,
  LIFE_QUESTION_EXTRAS,     /* the file holds more than can be written back: REPLACE or SAVE_AS */
  LIFE_QUESTION_GENERATION, /* which one to write: KEEP_EDITED, KEEP_SHOWN or SAVE_AS */
  LIFE_QUESTION_CHANGED,    /* the file is not as last read or written: REPLACE or SAVE_AS */
  LIFE_QUESTION_FILE,       /* where to save. Naming a file is agreeing to replace it */
} LifeQuestion;

typedef enum
{
  LIFE_REPLY_CANCEL,
  LIFE_REPLY_REPLACE,
  LIFE_REPLY_SAVE_AS,
  LIFE_REPLY_KEEP_EDITED,
  LIFE_REPLY_KEEP_SHOWN,
  LIFE_N_REPLIES,
} LifeReply;

LifeSaver *life_saver_new (LifeDocument *document);

void life_saver_save (LifeSaver *self);
void life_saver_save_as (LifeSaver *self);

/* Work that was saved is safe only while the file still holds it. This looks whether it does. */
void life_saver_check (LifeSaver *self);

/* Whether reply is one that the open question takes. Any other is ignored. */
gboolean life_saver_takes (LifeSaver *self, LifeReply reply);
void life_saver_answer (LifeSaver *self, LifeReply reply);
void life_saver_choose_file (LifeSaver *self, GFile *file);
char *life_saver_suggest_name (LifeSaver *self);

/* While nobody is there to ask, as on quitting, every question counts as cancelled. */
void life_saver_set_unattended (LifeSaver *self, gboolean unattended);
