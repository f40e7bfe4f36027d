// The macros of arrays.h as functions, for tests whose `main` is IR.
#include "arrays.h"

void fill_int(long count, int (*array)[count]) { FILL(int, *array); }
void fill_long(long count, long (*array)[count]) { FILL(long, *array); }
void fill_float(long count, float (*array)[count]) { FILL(float, *array); }
void fill_double(long count, double (*array)[count]) { FILL(double, *array); }
void show(long bytes, char (*array)[bytes]) { SHOW(*array); }
