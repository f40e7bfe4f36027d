// Slashes in a function's name lead nowhere.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-import-jscop-dir=%t.d -passes=polly-export-jscop -disable-output
// RUN: ls -A %t.d | FileCheck %s
// RUN: %ir | %polly -polly-import-jscop-dir=%t.d -passes='polly-import-jscop' -disable-output

void f(long n, double *restrict a, double *restrict b) __asm__("../out/f");
void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    a[i] = b[i];
}

// CHECK: ..%2Fout%2Ff___
