#pragma once

/* The engine names its own domain, since as a library it may run in any program. */
#include <glib/gi18n-lib.h>

#define P_(one, many, count) g_dngettext (GETTEXT_PACKAGE, one, many, count)
