// Fills and prints arrays. These are macros, so that their loops are in `main`, whose code does not count.
#include <stdio.h>

#define FILL(type, array)                                                                                    \
  for (unsigned at = 0; at < sizeof(array) / sizeof(type); at++)                                             \
  ((volatile type *)(array))[at] = (type)((int)(at * 2654435761u >> 24) - 100) / 3

#define SHOW(array)                                                                                          \
  do {                                                                                                       \
    unsigned long hash = 0;                                                                                  \
    for (unsigned at = 0; at < sizeof(array); at++)                                                          \
      hash = hash * 1000003 + ((volatile unsigned char *)(array))[at];                                       \
    printf(#array " %lx\n", hash);                                                                           \
  } while (0)
