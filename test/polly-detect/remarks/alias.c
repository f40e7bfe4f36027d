// Arrays may overlap, and no check is allowed.
// RUN: %ir -g | %polly -polly-use-runtime-alias-checks=false -pass-remarks-missed=polly-detect -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: The following errors keep this region from being a Scop.

void f(long n, double *a, double *b) {
  for (long i = 0; i < n; i++)
    // CHECK: .c:[[@LINE+1]]:{{[0-9]+}}: Accesses to the arrays "b", "a" may access the same memory.
    a[i] = b[i];
}
