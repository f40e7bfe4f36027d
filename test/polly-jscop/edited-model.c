// Nothing could check an edit of the stored model.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-import-jscop-dir=%t.d -passes=polly-simplify,polly-optree,polly-delicm,polly-simplify,polly-opt-isl,polly-export-jscop -disable-output
// RUN: sed -i -e 's/"affine": true/"affine": false/' %t.d/*.jscop
// RUN: %ir | %fails -polly-process-unprofitable -polly-use-llvm-names -polly-import-jscop-dir=%t.d -passes=polly-import-jscop -disable-output 2>&1 | FileCheck %s

void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 0; i < n; i++) {
    double t = 0;
    for (long j = 0; j < n; j++)
      t += b[j][i];
    a[0][i] = t;
  }
}

// CHECK: error: JScop file has a 'model' that was edited.
