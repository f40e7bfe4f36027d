// Two loops around a write to an array are worth scheduling.
// RUN: %ir | hedra-opt -passes='polly-prune-unprofitable,print<polly-dependences>' -pass-remarks-missed=polly-prune -disable-output 2>&1 | FileCheck %s

void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] += b[j][i];
}

// CHECK-NOT: left as it is
// CHECK: RAW dependences
