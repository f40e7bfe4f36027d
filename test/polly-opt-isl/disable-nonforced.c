// A loop can forbid all that it does not ask for.
// RUN: %ir | sed s/llvm.loop.mustprogress/llvm.loop.disable_nonforced/ | %polly -passes='print<polly-opt-isl>' -pass-remarks-missed=polly-opt-isl -disable-output 2>&1 | FileCheck %s

void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] += b[j][i];
}

// CHECK-DAG: schedule kept: a loop has the metadata llvm.loop.disable_nonforced
// CHECK-DAG: n/a
