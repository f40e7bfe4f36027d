// TIMESn(X) stands for n copies of X.
#define TIMES4(X) X X X X
#define TIMES16(X) TIMES4(TIMES4(X))
#define TIMES64(X) TIMES4(TIMES16(X))
#define TIMES1024(X) TIMES16(TIMES64(X))
