#include "engine/search/life-flight.h"

#include "engine/board/life-board-edit.h"
#include "engine/search/life-blot.h"

#include <math.h>

#define SHIP_REACH 12
#define SHIP_PERIOD_MAX 32

/* After so many other things in a tile, it is not worth looking further for ships. */
#define MISSES_MAX 2

/* In a step, cells can spread by its length, and they affect others that are two further. */
#define CLEARANCE (LIFE_DISH_MARGIN + 2)

#define NEVER G_MAXUINT

typedef struct
{
  LifePhases phases;
  char *apgcode;
} Ship;

struct _LifeFleet
{
  LifeRule *rule;
  GHashTable *ships; /* by their blots */
};

typedef struct
{
  const Ship *ship;
  LifePoint corner; /* in the generation in which it was lifted */
  guint lifted;
  guint meeting;   /* no sooner than this does it come near another */
  guint next_look; /* before which none of the dish's present cells can get near it */
} Flyer;

static void
ship_free (gpointer data)
{
  g_autofree Ship *ship = data;

  life_phases_clear (&ship->phases);
  g_free (ship->apgcode);
}

LifeFleet *
life_fleet_new (LifeRule *rule)
{
  LifeFleet *self = g_new (LifeFleet, 1);

  *self = (LifeFleet){ life_rule_ref (rule), life_blot_table_new (ship_free) };
  return self;
}

void
life_fleet_free (LifeFleet *self)
{
  life_rule_unref (self->rule);
  g_hash_table_unref (self->ships);
  g_free (self);
}

/* Returns the ship if it is new and will do. */
static const Ship *
add_shape (LifeFleet *self, const GArray *cells, const char *apgcode)
{
  g_autoptr (GArray) shape = g_array_copy ((GArray *) cells);
  LifeRect box = life_cells_get_box (cells);
  LifeBlot blot;

  if (MAX (box.width, box.height) > SHIP_REACH)
    return NULL;

  life_cells_normalize (shape);
  life_blot_set_cells (&blot, shape);
  if (g_hash_table_contains (self->ships, &blot))
    return NULL;

  Ship *ship = g_new (Ship, 1);

  *ship = (Ship){ .apgcode = g_strdup (apgcode) };
  if (life_phases_record (&ship->phases, shape, self->rule, SHIP_PERIOD_MAX, NULL, NULL) &&
      ship->phases.period != 0)
    life_blot_table_insert (self->ships, &blot, ship);
  else
    g_clear_pointer (&ship, ship_free);
  return ship;
}

void
life_fleet_add (LifeFleet *self, LifeBoard *ship, const char *apgcode)
{
  for (LifeTransform transform = 0; transform < LIFE_N_TRANSFORMS; transform++)
    {
      g_autoptr (LifeBoard) turned =
        life_board_transform (ship, life_board_get_box (ship), transform);
      g_autoptr (GArray) cells = life_cells_from_board (turned);
      const Ship *added = add_shape (self, cells, apgcode);

      for (guint i = 1; added != NULL && i < added->phases.period; i++)
        add_shape (self, added->phases.cells->pdata[i], apgcode);
    }
}

void
life_flight_init (LifeFlight *self)
{
  self->flyers = g_array_new (FALSE, FALSE, sizeof (Flyer));
}

void
life_flight_reset (LifeFlight *self)
{
  g_array_set_size (self->flyers, 0);
}

void
life_flight_clear (LifeFlight *self)
{
  g_clear_pointer (&self->flyers, g_array_unref);
}

static Flyer *
get_flyer (const LifeFlight *self, guint index)
{
  return &g_array_index (self->flyers, Flyer, index);
}

static LifeObject
get_object (const Flyer *flyer)
{
  return (LifeObject){ &flyer->ship->phases, flyer->corner };
}

static void
add_flyer (LifeFlight *self, Flyer flyer)
{
  LifeObject object = get_object (&flyer);

  for (guint i = 0; i < self->flyers->len; i++)
    {
      Flyer *other = get_flyer (self, i);
      LifeObject earlier = get_object (other);
      double wait = life_object_find_meeting (&object, &earlier, flyer.lifted - other->lifted);
      guint meeting = isinf (wait) ? NEVER : (guint) MIN (flyer.lifted + wait, NEVER - 1);

      flyer.meeting = MIN (flyer.meeting, meeting);
      other->meeting = MIN (other->meeting, meeting);
    }
  g_array_append_val (self->flyers, flyer);
}

void
life_flight_lift (LifeFlight *self,
                  const LifeFleet *fleet,
                  LifeDish *dish,
                  LifePoint tile,
                  guint64 columns,
                  guint generation)
{
  const guint64 *rows = life_dish_get_tile (dish, tile);

  for (gint64 y = 0, n_misses = 0; y < LIFE_DISH_TILE_HEIGHT && n_misses < MISSES_MAX; y++)
    if (rows[y] & columns)
      {
        LifePoint cell = { tile.x * LIFE_DISH_TILE_WIDTH + __builtin_ctzll (rows[y] & columns),
                           tile.y * LIFE_DISH_TILE_HEIGHT + y };
        LifePoint corner;
        LifeBlot blot;

        if (!life_blot_take (&blot, dish, cell, SHIP_REACH, dish, &corner))
          return;

        const Ship *ship = g_hash_table_lookup (fleet->ships, &blot);

        if (ship != NULL)
          add_flyer (self, (Flyer){ ship, corner, generation, NEVER });
        else
          {
            life_blot_toggle (&blot, dish, corner);
            y = corner.y + (gint64) blot.height - 1 - tile.y * LIFE_DISH_TILE_HEIGHT;
            n_misses++;
          }
      }
}

/* Where its cells can be in the period that a generation falls in. */
static LifeRect
find_reach (const Flyer *flyer, guint generation)
{
  const LifePhases *phases = &flyer->ship->phases;
  gint64 n_periods = (generation - flyer->lifted) / phases->period;

  return life_rect_move (phases->reach, flyer->corner.x + n_periods * phases->offset.x,
                         flyer->corner.y + n_periods * phases->offset.y);
}

/* How far it is past a box, on an axis along which it does not come back. */
static gint64
find_lead (const Flyer *flyer, LifeRect box, guint generation)
{
  LifeRect reach = find_reach (flyer, generation);
  LifePoint way = flyer->ship->phases.offset;

  return MAX (MAX (way.x <= 0 ? box.x - reach.x - reach.width : 0,
                   way.x >= 0 ? reach.x - box.x - box.width : 0),
              MAX (way.y <= 0 ? box.y - reach.y - reach.height : 0,
                   way.y >= 0 ? reach.y - box.y - box.height : 0));
}

static gboolean
must_land (Flyer *flyer, const LifeDish *dish, guint generation)
{
  if (flyer->meeting <= generation + LIFE_DISH_MARGIN)
    return TRUE;
  if (generation < flyer->next_look)
    return FALSE;

  gint64 lead = find_lead (flyer, life_dish_get_box (dish), generation);

  flyer->next_look = generation + MAX (lead - CLEARANCE, 0);
  if (lead >= CLEARANCE)
    return FALSE;

  LifeRect way = life_rect_union (find_reach (flyer, generation),
                                  find_reach (flyer, generation + LIFE_DISH_MARGIN - 1));

  return !life_dish_is_empty_in (dish, life_rect_grow (way, CLEARANCE));
}

static gboolean
land (const Flyer *flyer, LifeDish *dish, guint generation)
{
  LifeObject object = get_object (flyer);
  LifePoint corner;
  const GArray *cells = life_object_get_phase (&object, generation - flyer->lifted, &corner);

  if (!life_dish_wake (dish, find_reach (flyer, generation)))
    return FALSE;

  for (guint i = 0; i < cells->len; i++)
    life_dish_toggle (dish, corner.x + life_cells_at (cells, i)->x,
                      corner.y + life_cells_at (cells, i)->y, 1);
  return TRUE;
}

gboolean
life_flight_land (LifeFlight *self, LifeDish *dish, guint generation)
{
  for (guint i = 0; i < self->flyers->len;)
    if (!must_land (get_flyer (self, i), dish, generation))
      i++;
    else if (!land (get_flyer (self, i), dish, generation))
      return FALSE;
    else
      {
        /* It may now be in the way of one that was let fly. */
        g_array_remove_index_fast (self->flyers, i);
        for (i = self->flyers->len; i > 0; i--)
          get_flyer (self, i - 1)->next_look = 0;
      }
  return TRUE;
}

gboolean
life_flight_has_left (const LifeFlight *self, const LifeDish *dish, guint generation)
{
  for (guint i = 0; i < self->flyers->len; i++)
    if (get_flyer (self, i)->meeting != NEVER ||
        find_lead (get_flyer (self, i), life_dish_get_box (dish), generation) < CLEARANCE)
      return FALSE;
  return TRUE;
}

void
life_flight_count (const LifeFlight *self, GPtrArray *codes)
{
  for (guint i = 0; i < self->flyers->len; i++)
    g_ptr_array_add (codes, get_flyer (self, i)->ship->apgcode);
}
