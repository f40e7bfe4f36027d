// A tile needs at least one iteration.
// RUN: %ir | %fails -polly-process-unprofitable -polly-use-llvm-names -polly-tile-sizes=4,0 -passes=polly-opt-isl -disable-output 2>&1 | FileCheck %s

void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] += b[j][i];
}

// CHECK: error: {{.*}}polly-tile-sizes
