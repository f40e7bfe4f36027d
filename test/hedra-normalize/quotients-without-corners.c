// The four neighbours make a cross, so one loop over all quotients would read corners that the program does not.
// RUN: %ir | hedra-opt -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -polly-process-unprofitable -disable-output 2>&1 | FileCheck %s

#define Q(y, x) (u[y][x] / scale[y][x])

void cross(long n, double u[n][n], double scale[n][n], double out[n][n]) {
  for (long y = 1; y < n - 1; y++)
    for (long x = 1; x < n - 1; x++)
      out[y][x] = Q(y + 1, x) + Q(y - 1, x) + Q(y, x + 1) + Q(y, x - 1);
}

// CHECK: Arrays {
// CHECK-NOT: quotient
