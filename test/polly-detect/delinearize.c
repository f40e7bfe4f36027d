// Rows of run-time length need delinearization.
// RUN: %ir | %polly -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
// RUN: %ir | %polly -polly-delinearize=false -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s --check-prefix=OFF
//
// CHECK: Valid Region for Scop: for.cond => for.end
// OFF: Detected Scops
// OFF-NOT: for.cond => for.end

void f(long n, double a[n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] = 0;
}
