// When the scheduler has spent its budget, the order stays.
// RUN: %ir | %polly -polly-schedule-computeout=1 -pass-remarks-missed=polly-opt-isl -passes='print<polly-opt-isl>' -disable-output 2>&1 | FileCheck %s

void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] += b[j][i];
}

// CHECK-DAG: schedule kept: no schedule was found: the budget of isl operations is spent
// CHECK-DAG: n/a
