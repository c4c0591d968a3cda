#pragma once

/* From now on, a popover that has closed gets no input. Call it once. */
void life_popovers_mute_while_closed (void);
