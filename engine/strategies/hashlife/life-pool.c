#include "engine/strategies/hashlife/life-pool.h"
#include "engine/base/life-inline.h"

#include <string.h>

/* So the index is never more than half full. */
#define SLOTS_PER_ENTRY 2

/* A search spends most of its time waiting for memory. So this many go together, in stages, and
 * each stage asks for all that the next will read. */
#define BATCH_SIZE 64

void
life_pool_init (LifePool *self, gsize key_size, gsize entry_size)
{
  *self = (LifePool){ .key_size = key_size, .entry_size = entry_size };
}

void
life_pool_clear (LifePool *self)
{
  life_pages_clear (&self->entries);
  life_pages_clear (&self->slots);
  g_clear_pointer (&self->survivors, g_free);
}

gsize
life_pool_get_unit_size (const LifePool *self)
{
  /* The extra byte covers the marks. */
  return self->entry_size + SLOTS_PER_ENTRY * sizeof (guint32) + 1;
}

gsize
life_pool_measure (const LifePool *self)
{

  return (self->has_swept ? self->capacity : self->cursor) * self->entry_size +
         self->n_slots * sizeof (guint32);
}

/* 0 for a key of all zeros, and for no other. */
LIFE_INLINE guint64
hash_key (const char *key, gsize key_size)
{
  guint64 hash = 0, any = 0, salt = 0x9e3779b97f4a7c15;

#pragma GCC unroll 8
  for (gsize offset = 0; offset < key_size; offset += 16, salt *= 0xd1342543de82ef95)
    {
      guint64 words[2];

      memcpy (words, key + offset, sizeof words);

      unsigned __int128 product = (unsigned __int128) (words[0] ^ salt) * (words[1] ^ ~salt * 5);

      hash += (guint64) product ^ (guint64) (product >> 64);
      any |= words[0] | words[1];
    }
  return (hash * 0x9e3779b97f4a7c15 | 1) & -(guint64) (any != 0);
}

static inline guint32 *
get_first_slot (const LifePool *self, guint64 hash)
{
  return (guint32 *) self->slots.data + ((hash >> 32) * self->n_slots >> 32);
}

static inline guint32 *
get_next_slot (const LifePool *self, guint32 *slot)
{
  guint32 *slots = self->slots.data;

  return G_LIKELY (slot + 1 < slots + self->n_slots) ? slot + 1 : slots;
}

static inline guint32
get_tag (const LifePool *self, guint64 hash)
{
  return (guint32) hash & ~self->number_mask;
}

static inline char *
get_entry (const LifePool *self, guint32 number)
{
  return (char *) self->entries.data + number * self->entry_size;
}

/* The entry that a hash most likely stands for, or entry 0. It takes no branch, since none could
 * be predicted. */
static inline guint32
guess_number (const LifePool *self, guint64 hash)
{
  guint32 *slot = get_first_slot (self, hash);
  guint32 first = *slot ^ get_tag (self, hash);
  guint32 second = *get_next_slot (self, slot) ^ get_tag (self, hash);
  guint32 best = MIN (first, second);

  return best & -(guint32) (best < self->capacity);
}

LIFE_INLINE guint32
find_or_add (LifePool *self, const char *key, gsize key_size, guint64 hash)
{
  guint32 *slot = get_first_slot (self, hash);

  for (; *slot != 0; slot = get_next_slot (self, slot))
    {
      guint32 number = *slot ^ get_tag (self, hash);

      if (number <= self->number_mask && memcmp (get_entry (self, number), key, key_size) == 0)
        return number;
    }

  while (life_marks_get (self->survivors, self->cursor))
    self->cursor++;

  guint32 number = self->cursor++;
  char *entry = get_entry (self, number);

  memcpy (entry, key, key_size);
  if (self->entry_size > key_size)
    memset (entry + key_size, 0xff, sizeof (guint32));
  *slot = get_tag (self, hash) | number;
  self->room--;
  return number;
}

LIFE_INLINE void
intern_batch (
  LifePool *restrict self, const char *keys, gsize key_size, gsize count, guint32 *restrict numbers)
{
  guint64 hashes[BATCH_SIZE];

  for (gsize i = 0; i < count; i++)
    {
      hashes[i] = hash_key (keys + i * key_size, key_size);
      __builtin_prefetch (get_first_slot (self, hashes[i]));
    }

  for (gsize i = 0; i < count; i++)
    {
      numbers[i] = guess_number (self, hashes[i]) & -(guint32) (hashes[i] != 0);
      __builtin_prefetch (get_entry (self, numbers[i]));
      __builtin_prefetch (get_entry (self, numbers[i]) + self->entry_size - 1);
    }

  for (gsize i = 0; i < count; i++)
    if (memcmp (get_entry (self, numbers[i]), keys + i * key_size, key_size) != 0)
      numbers[i] = find_or_add (self, keys + i * key_size, key_size, hashes[i]);
}

void
life_pool_intern (LifePool *self, gconstpointer keys, gsize count, guint32 *numbers)
{
  for (gsize done = 0; done < count; done += BATCH_SIZE)
    {
      const char *batch = (const char *) keys + done * self->key_size;
      gsize size = MIN (count - done, BATCH_SIZE);

      if (self->key_size == LIFE_POOL_SHORT_KEY)
        intern_batch (self, batch, LIFE_POOL_SHORT_KEY, size, numbers + done);
      else if (self->key_size == LIFE_POOL_LONG_KEY)
        intern_batch (self, batch, LIFE_POOL_LONG_KEY, size, numbers + done);
      else
        intern_batch (self, batch, self->key_size, size, numbers + done);
    }
}

static gsize
count_mark_words (guint32 capacity)
{
  return (capacity + 63) / 64;
}

static guint64 *
new_marks (guint32 capacity)
{
  guint64 *marks = g_try_new0 (guint64, count_mark_words (capacity));

  if (marks != NULL)
    life_marks_set (marks, 0);
  return marks;
}

guint64 *
life_pool_new_marks (const LifePool *self)
{
  return new_marks (self->capacity);
}

gboolean
life_pool_grow (LifePool *self, guint32 capacity)
{
  g_autofree guint64 *survivors = new_marks (capacity);
  gsize n_slots = (gsize) capacity * SLOTS_PER_ENTRY;

  if (survivors == NULL || !life_pages_grow (&self->entries, capacity * self->entry_size) ||
      !life_pages_grow (&self->slots, n_slots * sizeof (guint32)))
    return FALSE;

  if (self->survivors != NULL)
    memcpy (survivors, self->survivors, count_mark_words (self->capacity) * sizeof (guint64));
  g_free (self->survivors);
  self->survivors = g_steal_pointer (&survivors);

  self->room += capacity - MAX (self->capacity, 1);
  self->capacity = capacity;
  self->number_mask = (1u << g_bit_storage (capacity - 1)) - 1;
  self->n_slots = n_slots;
  self->stale_slots = n_slots; /* the new ones too, or one batch would wait for all their pages */
  self->indexed = 1;
  return TRUE;
}

void
life_pool_sweep (LifePool *self, guint64 *marks, guint32 n_marked)
{
  g_free (self->survivors);
  self->survivors = marks;
  self->room = self->capacity - 1 - n_marked;
  self->cursor = 0;
  self->has_swept = TRUE;
  self->stale_slots = self->n_slots;
  self->indexed = 1;
}

static void
wipe_some_slots (LifePool *self)
{
  guint32 count = MIN (self->stale_slots, 1 << 16);

  self->stale_slots -= count;
  memset ((guint32 *) self->slots.data + self->stale_slots, 0, count * sizeof (guint32));
}

static void
index_some_entries (LifePool *self)
{
  guint32 numbers[BATCH_SIZE];
  guint64 hashes[BATCH_SIZE];
  guint32 end = MIN (self->indexed + BATCH_SIZE, self->capacity);
  guint count = 0;

  for (guint32 number = self->indexed; number < end; number++)
    if (number < self->cursor || life_marks_get (self->survivors, number))
      {
        numbers[count] = number;
        hashes[count] = hash_key (get_entry (self, number), self->key_size);
        __builtin_prefetch (get_first_slot (self, hashes[count++]));
      }

  for (guint i = 0; i < count; i++)
    {
      guint32 *slot = get_first_slot (self, hashes[i]);

      while (*slot != 0)
        slot = get_next_slot (self, slot);
      *slot = get_tag (self, hashes[i]) | numbers[i];
    }
  self->indexed = end;
}

gboolean
life_pool_reindex (LifePool *self, LifeProgress *progress, GError **error)
{
  while (self->indexed < self->capacity)
    {
      if (life_progress_is_cancelled (progress, error))
        return FALSE;

      if (self->stale_slots > 0)
        wipe_some_slots (self);
      else
        index_some_entries (self);
    }
  return TRUE;
}
