#pragma once

#include "engine/session/life-window-state.h"

/* What is made of the windows that earlier versions have stored. */

/* Version 1 knew less about files, so the worst is assumed, which leads to a question. */
void life_session_assume_facts (LifeSnapshot *snapshot);

/* Until version 2, all views showed the last sheet, and had one set of choices. */
void life_session_share_out_boards (LifeWindowState *window);
