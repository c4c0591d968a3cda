#pragma once

#include "engine/document/life-closer.h"

#include <gtk/gtk.h>

/* Asks closer's question over the window of widget: one dialog, however many tabs are unsaved. */
void life_closing_attach (GtkWidget *widget, LifeCloser *closer);
