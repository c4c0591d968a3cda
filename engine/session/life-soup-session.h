#pragma once

#include "engine/library/life-findings.h"

/* The soup search of the windows. There is one, since it takes all the processors, and it is kept
 * in a file as it goes, so that the next launch has it, paused. For the main thread only.
 *
 * Signals:
 *   changed ()   any of what follows has */
#define LIFE_TYPE_SOUP_SESSION (life_soup_session_get_type ())
G_DECLARE_FINAL_TYPE (LifeSoupSession, life_soup_session, LIFE, SOUP_SESSION, GObject)

/* A search at one moment. Immutable and reference-counted. */
typedef struct
{
  LifeSoups soups;
  LifeTally *tally;
  LifeFindings findings; /* the rarest first */
  double rate;           /* in soups a second, or 0 */
} LifeSoupReport;

LifeSoupReport *life_soup_report_ref (LifeSoupReport *self);
void life_soup_report_unref (LifeSoupReport *self);

/* It reads the file in the background. One that it cannot read is kept under another name. */
LifeSoupSession *life_soup_session_new (const char *path);
LifeSoupSession *life_soup_session_get_default (void);

/* Pauses the default one, if there is one, and runs the main loop until it is stored. */
void life_soup_session_finish_default (void);

/* Borrowed. NULL if there is no search. */
LifeSoupReport *life_soup_session_get_report (LifeSoupSession *self);

/* Why it could not be read, run or stored, or NULL. */
const char *life_soup_session_get_trouble (LifeSoupSession *self);

/* Whether it is reading, searching or storing. */
gboolean life_soup_session_is_busy (LifeSoupSession *self);

/* Does nothing if there is a search, so none is ever replaced unasked. */
void life_soup_session_start (LifeSoupSession *self, const LifeSoups *soups);
void life_soup_session_discard (LifeSoupSession *self);

gboolean life_soup_session_is_running (LifeSoupSession *self);
void life_soup_session_set_running (LifeSoupSession *self, gboolean is_running);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeSoupReport, life_soup_report_unref)
