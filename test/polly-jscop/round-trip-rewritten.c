// Passes that remove statements and move scalars into arrays need not run again.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-import-jscop-dir=%t.d -passes=polly-simplify,polly-optree,polly-delicm,polly-simplify,polly-opt-isl,polly-export-jscop -disable-output
// RUN: %ir | %polly -passes=polly-simplify,polly-optree,polly-delicm,polly-simplify,polly-opt-isl,polly-codegen -S -o %t.direct.ll
// RUN: %ir | %polly -polly-import-jscop-dir=%t.d -passes=polly-import-jscop,polly-codegen -S -o %t.imported.ll
// RUN: grep -q polly.start %t.direct.ll
// RUN: diff %t.direct.ll %t.imported.ll

void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 0; i < n; i++) {
    double t = 0;
    for (long j = 0; j < n; j++)
      t += b[j][i];
    a[0][i] = t;
  }
}
