// A stored model fits only the code that it came from.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-import-jscop-dir=%t.d -passes=polly-simplify,polly-optree,polly-delicm,polly-simplify,polly-opt-isl,polly-export-jscop -disable-output
// RUN: %ir -DSTART=1 | %fails -polly-process-unprofitable -polly-use-llvm-names -polly-import-jscop-dir=%t.d -passes=polly-import-jscop -disable-output 2>&1 | FileCheck %s

#ifndef START
#define START 0
#endif

void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 0; i < n; i++) {
    double t = START;
    for (long j = 0; j < n; j++)
      t += b[j][i];
    a[0][i] = t;
  }
}

// CHECK: error: JScop file was exported from other code, or with other options.
// CHECK-NEXT: $.hedra.model
