[M2]
#R LifeHistory
1 1 0 6 2
2 1 0 0 1
