// Every statement in the inner loop writes a scalar.
// RUN: %ir | hedra-opt -passes='polly-prune-unprofitable,print<polly-dependences>' -pass-remarks-missed=polly-prune -disable-output 2>&1 | FileCheck %s

void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 0; i < n; i++) {
    double t = 0;
    for (long j = 0; j < n; j++)
      t += b[i][j];
    a[i][0] = t;
  }
}

// CHECK: SCoP left as it is: writes to scalars
// CHECK-NOT: RAW
