// A loop over characters of one or two bytes. With short ones only, the nest is a dynamic program like any other.
// RUN: %compare -passes=hedra -- -mavx2 -DLONG_AT=-1
// RUN: %compare --fallback -passes=hedra -- -mavx2 -DLONG_AT=150
// RUN: %compare --fallback -passes=hedra -- -mavx2 -DLONG_AT=398
// REQUIRES: avx2

#include <stdio.h>

#define NEXT(cursor)                                                                                         \
  ({                                                                                                         \
    int first = *cursor++;                                                                                   \
    first >= 0 ? first : first * 256 + *cursor++;                                                            \
  })

__attribute__((noinline)) void distance(const signed char *a, long m, const signed char *b, long n, long *row) {
  long i = 0;
  for (const signed char *p = a; p != a + m; i++) {
    int down = NEXT(p);
    long left = i + 1, diagonal = i, j = 0;
    for (const signed char *q = b; q != b + n; j++) {
      long replaced = diagonal + (down != NEXT(q));
      diagonal = row[j];
      long step = (diagonal < left ? diagonal : left) + 1;
      row[j] = left = replaced < step ? replaced : step;
    }
  }
}

int main(void) {
  static signed char text[400];
  static long row[200];
  static volatile long length = 200;
  for (volatile int at = 0; at < 400; at++)
    text[at] = at == LONG_AT ? -3 : at * at % 7, row[at / 2] = at / 2 + 1;
  distance(text, length, text + 200, length, row);
  for (volatile int at = 0; at < 200; at++)
    printf("%ld\n", row[at]);
}
