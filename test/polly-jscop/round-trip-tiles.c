// Export and import give the code of the direct run: tiles, strips and their options.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-register-tiling -polly-import-jscop-dir=%t.d -passes=polly-opt-isl,polly-export-jscop -disable-output
// RUN: %ir | %polly -polly-register-tiling -passes=polly-opt-isl,polly-codegen -S -o %t.direct.ll
// RUN: %ir | %polly -polly-import-jscop-dir=%t.d -passes=polly-import-jscop,polly-codegen -S -o %t.imported.ll
// RUN: grep -q polly.start %t.direct.ll
// RUN: diff %t.direct.ll %t.imported.ll

void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] += b[j][i];
}
