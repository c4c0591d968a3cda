[M2] (Life 1.0.0)
#R B3/S23
