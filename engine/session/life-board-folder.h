#pragma once

#include "engine/board/life-board.h"

/* A folder of macrocell files, each named for the checksum of its text. So a board is written only
 * once, no file is ever overwritten with something else, and damage cannot go unnoticed. */
typedef struct _LifeBoardFolder LifeBoardFolder;

LifeBoardFolder *life_board_folder_new (const char *folder);
void life_board_folder_free (LifeBoardFolder *self);

/* Gives the name of the board's file, valid until the next sweep. */
const char *life_board_folder_write (LifeBoardFolder *self, LifeBoard *board, GError **error);

/* Notes that board, just written, is the latest of a series. Recalling that gives the name of its
 * file, or NULL if it has been swept. */
void life_board_folder_remember (LifeBoardFolder *self, guint64 series, LifeBoard *board);
const char *life_board_folder_recall (LifeBoardFolder *self, guint64 series);

/* The names of all board files that are there, in order. */
GStrv life_board_folder_list (LifeBoardFolder *self);

LifeBoard *life_board_folder_read (LifeBoardFolder *self, const char *name, GError **error);

/* Deletes the boards that have been neither written nor read since the last sweep. */
void life_board_folder_sweep (LifeBoardFolder *self);

/* Deletes them all. */
void life_board_folder_clear (LifeBoardFolder *self);
