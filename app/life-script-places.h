#pragma once

/* Tells the windows where the example scripts are, and lets scripts find this Life's library. */
void life_script_places_init (void);
