// Remainders by several numbers make each isl operation slow, so the analysis gets fewer and gives up soon.
// RUN: %ir | timeout 10 %polly -passes='print<polly-dependences>' -disable-output | FileCheck %s

void f(long n, long s, unsigned a[n][n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++) {
        if ((2 * i + j + 3 * k) % 13 == 1)
          a[k][j][i] += 1;
        if ((i + 4 * j + 5 * k) % 11 < 4)
          a[k][i][j] *= 3;
        if ((i + j + k) / 3 % 7 == 2)
          a[j][k][i] ^= 5;
      }
}

// CHECK:      RAW dependences:
// CHECK-NEXT: n/a
