#pragma once

#include "engine/board/life-board.h"

#include <adwaita.h>

/* A line of a search's results. It owns its fields. */
typedef struct
{
  char *key; /* the same from one moment of the search to the next */
  char *title;
  char *subtitle;
} LifeResult;

/* Returns the picture of the result with that key, or NULL. */
typedef LifeBoard *(*LifeResultPicture) (gpointer data, const char *key);

/* Results that change while they are looked at. The list never scrolls by itself, and no row moves
 * while the pointer moves over it or keys are pressed in it.
 *
 * Signals:
 *   chosen ()   the user has activated a row */
#define LIFE_TYPE_RESULT_LIST (life_result_list_get_type ())
G_DECLARE_FINAL_TYPE (LifeResultList, life_result_list, LIFE, RESULT_LIST, AdwBin)

void life_result_list_set_up (LifeResultList *self,
                              const char *accessible_name,
                              LifeResultPicture picture,
                              gpointer data);

/* An empty array of LifeResult. */
GArray *life_results_new (void);
/* Takes over the strings. */
void life_results_add (GArray *results, LifeResult result);

/* The first shows a later moment of the same results, and the second other ones, or none for NULL.
 */
void life_result_list_update (LifeResultList *self, GArray *results);
void life_result_list_replace (LifeResultList *self, GArray *results);

/* The key of the row that was last activated, or NULL. */
const char *life_result_list_get_chosen (LifeResultList *self);
