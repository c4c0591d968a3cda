#pragma once

#include "engine/search/life-soup.h"
#include "engine/search/life-tally.h"

/* A search as a key file, so that it can be taken up again. Every later version must read it.
 *
 * [Objects]    a key for each code: its count; its first soup
 * [Longest]    a key for each soup: its generations
 * [Odd]        a key for each fate: its count; its first soups
 * [Search]     comes last: seed, symmetry, rule, soups (their number), version (1) */
char *life_tally_to_text (const LifeTally *self, const LifeSoups *soups);

/* soups must be zeroed. */
LifeTally *life_tally_parse (const char *text, LifeSoups *soups, GError **error);
