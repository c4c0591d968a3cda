#pragma once

#include <glib-object.h>

/* Calls handler (self, arguments…) on each emission of the signal, for as long as self lives. */
#define life_signal_follow(source, signal, handler, self)                                          \
  g_signal_connect_object (source, signal, G_CALLBACK (handler), self, G_CONNECT_SWAPPED)
