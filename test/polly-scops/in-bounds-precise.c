// The precise assumption also admits the sizes at which nothing runs.
// RUN: %ir | %polly -pass-remarks-analysis=polly-scops -polly-precise-inbounds \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, long m, long width, float a[][width]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < m; j++) a[i][j] = 0;
}

// RECORDED: /Inbounds/
// CHECK:      remark: <unknown>:0:0: Inbounds assumption: [n, m, width] -> {  : n <= 0 or (n > 0 and m <= 0) or (n > 0 and m > 0 and width >= m) }
