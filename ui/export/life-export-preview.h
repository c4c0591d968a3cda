#pragma once

#include "ui/paint/pictures/life-export.h"

#include <adwaita.h>

/* Shows what an export would write, what that would lose, or why it would be refused. The work is
 * done in the background. The read-only property "refused" tells the last outcome. */
#define LIFE_TYPE_EXPORT_PREVIEW (life_export_preview_get_type ())
G_DECLARE_FINAL_TYPE (LifeExportPreview, life_export_preview, LIFE, EXPORT_PREVIEW, AdwBin)

void life_export_preview_show (LifeExportPreview *self, LifeExport *export);
