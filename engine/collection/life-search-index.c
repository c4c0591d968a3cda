#include "engine/collection/life-search-index.h"

#include "engine/base/life-file-name.h"
#include "engine/collection/life-search-text.h"
#include "engine/collection/life-skim.h"

/* The files share this much text, which bounds the memory and the time of a search. */
#define TEXT_BYTES_MAX ((gsize) 64 << 20)
#define FILE_BYTES_MAX ((gsize) 16 << 10)

enum
{
  RANK_IN_NAMES = 2, /* the last that life_search_rank() gives */
  RANK_IN_NOTES,
  N_RANKS
};

/* All folded. */
typedef struct
{
  const char *file_name;
  const char *stem;
  const char *name;  /* the pattern's, or else the stem */
  const char *names; /* the path and the name */
  const char *all;   /* and the author and comments */
} SearchKeys;

struct _LifeSearchIndex
{
  GStringChunk *texts;
  SearchKeys *keys;
  guint length;
};

typedef struct
{
  LifeSearchIndex *index;
  LifeCollection *collection;
  gsize limit; /* for one file */
} Indexing;

static const char *
keep_folded (LifeSearchIndex *self, const char *text)
{
  g_autofree char *folded = life_search_fold (text);

  return g_string_chunk_insert (self->texts, folded);
}

LifeSearchIndex *
life_search_index_new (LifeCollection *collection)
{
  LifeSearchIndex *self = g_new (LifeSearchIndex, 1);

  self->texts = g_string_chunk_new (FILE_BYTES_MAX);
  self->length = life_collection_get_size (collection);
  self->keys = g_new (SearchKeys, self->length);
  for (guint i = 0; i < self->length; i++)
    {
      const char *path = keep_folded (self, life_collection_get (collection, i)->name);
      const char *slash = strrchr (path, '/'), *file_name = slash != NULL ? slash + 1 : path;
      g_autofree char *stem = life_file_name_get_stem (file_name);
      const char *kept = g_string_chunk_insert (self->texts, stem);

      self->keys[i] = (SearchKeys){ file_name, kept, kept, path, path };
    }
  return self;
}

static const char *
keep_joined (LifeSearchIndex *self, const char *folded, const GString *first, const GString *second)
{
  g_autofree char *text = g_strjoin ("\n", folded, first != NULL ? first->str : "",
                                     second != NULL ? second->str : "", NULL);

  return first != NULL || second != NULL ? keep_folded (self, text) : folded;
}

static void
add_notes (LifeSearchIndex *self, SearchKeys *keys, const LifeNotes *notes)
{
  if (notes->texts[LIFE_NOTE_NAME] != NULL)
    keys->name = keep_folded (self, notes->texts[LIFE_NOTE_NAME]->str);
  keys->names = keep_joined (self, keys->names, notes->texts[LIFE_NOTE_NAME], NULL);
  keys->all = keep_joined (self, keys->names, notes->texts[LIFE_NOTE_AUTHOR],
                           notes->texts[LIFE_NOTE_COMMENT]);
}

static GInputStream *
unpack (GInputStream *stream)
{
  g_autoptr (GZlibDecompressor) gzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);

  return g_converter_input_stream_new (stream, G_CONVERTER (gzip));
}

static void
skim_file (guint position, GInputStream *stream, gpointer data, LifeProgress *progress)
{
  Indexing *indexing = data;
  const LifeCollectionFile *file = life_collection_get (indexing->collection, position);
  g_autoptr (GInputStream) text =
    life_file_name_is_compressed (file->name) ? unpack (stream) : g_object_ref (stream);
  LifeNotes notes = { 0 };

  life_skim_notes (&notes, text, indexing->limit, file->size < indexing->limit, progress);
  add_notes (indexing->index, &indexing->index->keys[position], &notes);
  life_notes_clear (&notes);
}

LifeSearchIndex *
life_search_index_read (LifeCollection *collection, LifeProgress *progress, GError **error)
{
  g_autoptr (LifeSearchIndex) self = life_search_index_new (collection);
  Indexing indexing = { self, collection,
                        MIN (TEXT_BYTES_MAX / MAX (self->length, 1), FILE_BYTES_MAX) };

  if (!life_collection_visit (collection, skim_file, &indexing, progress, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
life_search_index_free (LifeSearchIndex *self)
{
  g_string_chunk_free (self->texts);
  g_free (self->keys);
  g_free (self);
}

static guint
rank (const SearchKeys *keys, const char *search)
{
  const char *names[] = { keys->name, keys->stem, keys->file_name };
  guint best = RANK_IN_NAMES;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      guint own = life_search_rank (search, names[i]);

      best = MIN (best, own);
    }
  if (best < RANK_IN_NAMES || life_search_matches (search, keys->names))
    return best;
  return life_search_matches (search, keys->all) ? RANK_IN_NOTES : N_RANKS;
}

GArray *
life_search_index_find (const LifeSearchIndex *self, const char *search)
{
  GArray *positions = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree guint8 *ranks = g_new (guint8, self->length);

  for (guint i = 0; i < self->length; i++)
    ranks[i] = rank (&self->keys[i], search);
  for (guint wanted = 0; wanted < N_RANKS; wanted++)
    for (guint i = 0; i < self->length; i++)
      if (ranks[i] == wanted)
        g_array_append_val (positions, i);
  return positions;
}
