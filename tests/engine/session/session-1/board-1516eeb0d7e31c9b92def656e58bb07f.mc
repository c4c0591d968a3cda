[M2] (Life 1.0.0)
#R B36/S23
#G 30
