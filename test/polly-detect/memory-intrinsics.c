// memset and memcpy with affine addresses and lengths are accesses.
// RUN: %ir | %polly -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: Valid Region for Scop: for.cond => for.end
// CHECK-NOT: Valid

void f(long n, char a[][64], char b[][64]) {
  for (long i = 0; i < n; i++) {
    __builtin_memcpy(b[i], a[i], i);
    __builtin_memset(a[i], 0, 64);
  }
}
