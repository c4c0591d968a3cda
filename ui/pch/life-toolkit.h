/* Compiled once for all of ui/, which halves its build. Each file still includes what it uses. */

#include <adwaita.h>
