// A file that cannot be written is an error.
// RUN: %ir | %fails -polly-process-unprofitable -polly-use-llvm-names -polly-import-jscop-dir=%t.none -passes=polly-export-jscop -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    a[i] = b[i];
}

// CHECK: error: File could not be written: No such file or directory
// CHECK-NEXT: .none/f___%for.cond---%for.end.jscop
