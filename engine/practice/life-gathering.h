#pragma once

#include "engine/practice/life-submission.h"

#define LIFE_CLASS_FILES_MAX 5000
#define LIFE_CLASS_DEPTH_MAX 12
#define LIFE_CLASS_MEBIBYTES_MAX 256

/* Whether a local path is a folder or a ZIP. */
gboolean life_gathering_suits (const char *path);

/* Reads all that local files, folders and ZIPs hold, as LifeSubmission in the order of their
 * titles. Each has a source or an excuse. Only the links among paths are followed. toolchain, which
 * may be NULL, is for the files among them. It blocks, and fails past the limits above. */
GPtrArray *life_gather_submissions (const char *const *paths,
                                    const LifeToolchain *toolchain,
                                    LifeProgress *progress,
                                    GError **error);
