// A file with other indentation and sorted keys counts as unedited.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-import-jscop-dir=%t.d -passes=polly-simplify,polly-optree,polly-delicm,polly-simplify,polly-opt-isl,polly-export-jscop -disable-output
// RUN: python3 -m json.tool --sort-keys --tab %t.d/*.jscop %t.json
// RUN: cp %t.json %t.d/*.jscop
// RUN: %ir | %polly -polly-import-jscop-dir=%t.d -passes='polly-import-jscop,print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 0; i < n; i++) {
    double t = 0;
    for (long j = 0; j < n; j++)
      t += b[j][i];
    a[0][i] = t;
  }
}

// CHECK: // 1st level tiling - Tiles
