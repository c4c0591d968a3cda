#include "tests/support/life-test-input.h"

#include <X11/XKBlib.h>
#include <X11/Xatom.h>
#include <X11/extensions/XTest.h>
#include <X11/keysym.h>

/* Who asks, in _NET_ACTIVE_WINDOW. Only an application may be refused. */
#define FROM_THE_USER 2

static Display *
get_display (void)
{
  static Display *display;

  if (display == NULL)
    display = XOpenDisplay (NULL);
  g_assert_nonnull (display);
  return display;
}

static void
send_symbol (KeySym symbol, gboolean is_down)
{
  KeyCode code = XKeysymToKeycode (get_display (), symbol);

  g_assert_cmpuint (code, !=, 0);
  if (XkbKeycodeToKeysym (get_display (), code, 0, 0) != symbol)
    send_symbol (XK_Shift_L, is_down);
  XTestFakeKeyEvent (get_display (), code, is_down, CurrentTime);
}

static KeySym
find_symbol (const char *name)
{
  return g_str_equal (name, "ctrl")    ? XK_Control_L
         : g_str_equal (name, "shift") ? XK_Shift_L
         : g_str_equal (name, "alt")   ? XK_Alt_L
                                       : XStringToKeysym (name);
}

void
life_test_send_key (const char *key)
{
  g_auto (GStrv) names = g_strsplit (key, "+", -1);
  guint count = g_strv_length (names);

  for (guint i = 0; i < count; i++)
    send_symbol (find_symbol (names[i]), TRUE);
  while (count-- > 0)
    send_symbol (find_symbol (names[count]), FALSE);
  XSync (get_display (), False);
}

void
life_test_send_text (const char *text)
{
  for (; *text != '\0'; text++)
    {
      send_symbol ((KeySym) *text, TRUE);
      send_symbol ((KeySym) *text, FALSE);
    }
  XSync (get_display (), False);
}

void
life_test_send_shift (gboolean is_down)
{
  send_symbol (XK_Shift_L, is_down);
  XSync (get_display (), False);
}

void
life_test_send_button (int button, gboolean is_down)
{
  XTestFakeButtonEvent (get_display (), button, is_down, CurrentTime);
  XSync (get_display (), False);
}

void
life_test_send_move (int x, int y)
{
  XTestFakeMotionEvent (get_display (), DefaultScreen (get_display ()), x, y, CurrentTime);
  XSync (get_display (), False);
}

void
life_test_send_move_by (int dx, int dy)
{
  XTestFakeRelativeMotionEvent (get_display (), dx, dy, CurrentTime);
  XSync (get_display (), False);
}

void
life_test_send_activation (gulong window)
{
  Display *display = get_display ();
  XEvent request = { .xclient = { .type = ClientMessage,
                                  .window = window,
                                  .message_type =
                                    XInternAtom (display, "_NET_ACTIVE_WINDOW", False),
                                  .format = 32,
                                  .data.l = { FROM_THE_USER } } };

  XSendEvent (display, DefaultRootWindow (display), False, SubstructureRedirectMask, &request);
  XSync (display, False);
}

/* The window manager sets this once the X server has told it of the new focus. */
gulong
life_test_get_key_window (void)
{
  Display *display = get_display ();
  gulong count = 0, rest, *windows = NULL;
  Atom type;
  int format;

  XGetWindowProperty (display, DefaultRootWindow (display),
                      XInternAtom (display, "_NET_ACTIVE_WINDOW", False), 0, 1, False, XA_WINDOW,
                      &type, &format, &count, &rest, (guchar **) &windows);

  gulong window = count > 0 ? windows[0] : None;

  XFree (windows);
  return window;
}
