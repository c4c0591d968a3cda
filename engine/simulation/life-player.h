#pragma once

#include "engine/simulation/life-choice.h"

/* What the control bar drives: the simulation by generations, the walkthrough by steps.
 *
 * Properties: "playing", and "strategy" and "speed", each the id of one of the player's choices;
 * an id that it does not offer is ignored. "moved" is emitted when the position changes.
 * For the main thread only. */
#define LIFE_TYPE_PLAYER (life_player_get_type ())
G_DECLARE_INTERFACE (LifePlayer, life_player, LIFE, PLAYER, GObject)

typedef enum
{
  LIFE_MOVE_FIRST,
  LIFE_MOVE_BACK,
  LIFE_MOVE_FORWARD,
  LIFE_MOVE_LAST,
} LifeMove;

typedef struct
{
  guint64 first;
  guint64 current;
  guint64 last;
  gboolean can_go_back;
  gboolean can_go_forward;
} LifePosition;

struct _LifePlayerInterface
{
  GTypeInterface parent_interface;

  void (*move) (LifePlayer *self, LifeMove move);
  void (*seek) (LifePlayer *self, guint64 position);
  LifePosition (*get_position) (LifePlayer *self);
  char *(*describe_position) (LifePlayer *self);
  GListModel *(*get_strategies) (LifePlayer *self);
  GListModel *(*get_speeds) (LifePlayer *self);
  char *(*describe_real_speed) (LifePlayer *self); /* may be NULL */
};

/* Both pause first. */
void life_player_move (LifePlayer *self, LifeMove move);
void life_player_seek (LifePlayer *self, guint64 position);

LifePosition life_player_get_position (LifePlayer *self);

/* Such as "9 / 26" or "Gen 420". */
char *life_player_describe_position (LifePlayer *self);

/* Such as "340 gen/s". NULL while it is paused, or keeps the speed that was chosen. */
char *life_player_describe_real_speed (LifePlayer *self);

/* Whether it has the property "step-size", a guint64. */
gboolean life_player_has_step_size (LifePlayer *self);

/* Lists of LifeChoice, owned by the player. Speeds go from slow to fast. */
GListModel *life_player_get_strategies (LifePlayer *self);
GListModel *life_player_get_speeds (LifePlayer *self);

gboolean life_player_get_playing (LifePlayer *self);
void life_player_set_playing (LifePlayer *self, gboolean playing);

/* Goes that many entries up or down the list of speeds, stopping at its ends. */
void life_player_shift_speed (LifePlayer *self, int notches);

/* For implementations. */
void life_player_emit_moved (LifePlayer *self);
