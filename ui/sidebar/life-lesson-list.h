#pragma once

#include "engine/walkthrough/life-walkthrough.h"

#include <adwaita.h>

/* The lessons under their chapters, with the present one selected and the finished ones ticked.
 *
 * Properties: "finished", the ids of those.
 *
 * Signals:
 *   chosen ()   a lesson has been started */
#define LIFE_TYPE_LESSON_LIST (life_lesson_list_get_type ())
G_DECLARE_FINAL_TYPE (LifeLessonList, life_lesson_list, LIFE, LESSON_LIST, AdwBin)

void life_lesson_list_set_walkthrough (LifeLessonList *self, LifeWalkthrough *walkthrough);
/* The one that is being walked. */
const LifeLesson *life_lesson_list_get_lesson (LifeLessonList *self);
