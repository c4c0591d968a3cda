#pragma once

#include "engine/formats/life-reader.h"
#include "engine/formats/life-writer.h"

/* The readers and writers in the table of formats, and the tests that tell the formats apart. */

/* The format that the text starts like, or NULL. It is certain if the text declares it, or has
 * nothing in it that the format could misread. */
const LifeFormat *life_format_detect (LifeSpan text, gboolean *is_certain);

/* In RLE and MCell, the letters A to X are states, and each prefix adds so many. */
#define LIFE_STATES_PER_PREFIX 24

/* The rows of cells that one character of an apgcode stands for. */
#define LIFE_APGCODE_STRIP_HEIGHT 5

gboolean life_apgcode_detect (LifeSpan line);
void life_apgcode_read (LifeReader *reader);

void life_macrocell_read (LifeReader *reader);
void life_macrocell_write (LifeWriter *writer, const LifePattern *pattern);

/* "matrix" or "csv" if all of text is strictly that, and else NULL. Only such a text can be read.
 */
const char *life_matrix_detect (LifeSpan text);
void life_matrix_read (LifeReader *reader);
void life_matrix_write (LifeWriter *writer, const LifePattern *pattern);
void life_matrix_write_csv (LifeWriter *writer, const LifePattern *pattern);

void life_mcell_read (LifeReader *reader);

gboolean life_plaintext_detect (LifeSpan line);
gboolean life_plaintext_is_certain (LifeSpan text);
gboolean life_dblife_detect (LifeSpan line);
void life_cells_read (LifeReader *reader);
void life_dblife_read (LifeReader *reader);
void life_cells_write (LifeWriter *writer, const LifePattern *pattern);

/* Life 1.05, Life 1.06, and XLife, which mixes their bodies. */
void life_lif_read (LifeReader *reader);
void life_lif_write_105 (LifeWriter *writer, const LifePattern *pattern);
void life_lif_write_106 (LifeWriter *writer, const LifePattern *pattern);

gboolean life_rle_detect_header (LifeSpan text);
gboolean life_rle_detect_data (LifeSpan text);
void life_rle_read (LifeReader *reader);
void life_rle_write (LifeWriter *writer, const LifePattern *pattern);
