# The monkey is among the slow checks.
