// -polly-report names the lines of each SCoP.
// RUN: %ir -g | %polly -polly-report -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: optimizable loop region (scop) in function 'f'
// CHECK-NEXT: report.c:[[@LINE+4]]: Start of scop
// CHECK-NEXT: report.c:[[@LINE+4]]: End of scop

void f(long n, double *a) {
  for (long i = 0; i < n; i++)
    a[i] = 0;
}
