// A `main` that calls `kernel(m, n, p, a, b, c)` at sizes around the edges of tiles, and prints a hash of all
// three arrays after each call. Define ELEMENT first for another type than double.
#include <stdio.h>
#include <string.h>

#ifndef ELEMENT
#define ELEMENT double
#endif
#define KERNEL __attribute__((noinline)) void kernel

enum { SIDE = 72 };
static ELEMENT memory[3][SIDE * SIDE * 4];
#pragma clang diagnostic ignored "-Wdeprecated-non-prototype"
void kernel();

int main(void) {
  static volatile int sizes[][3] = {{0, 3, 3},   {1, 1, 1},    {2, 7, 3},    {6, 8, 5},   {7, 9, 17},
                                    {24, 24, 24}, {25, 47, 13}, {49, 33, 65}, {67, 66, 9}};
  unsigned state = 1;
  for (volatile unsigned call = 0; call < sizeof sizes / sizeof *sizes; call++) {
    ELEMENT *all = memory[0];
    for (volatile unsigned at = 0; at < sizeof memory / sizeof *all; at++) {
      state = state * 1664525 + 1013904223;
      all[at] = (ELEMENT)0.5 ? (ELEMENT)(1 + (state >> 22)) / 1024 : (ELEMENT)(state >> 26);
    }
    kernel(sizes[call][0], sizes[call][1], sizes[call][2], (void *)memory[0], (void *)memory[1], (void *)memory[2]);
    unsigned long long hash = 0;
    for (volatile unsigned at = 0; at < sizeof memory; at++)
      hash = (hash ^ ((unsigned char *)memory)[at]) * 0x100000001b3;
    printf("%llx\n", hash);
  }
}
