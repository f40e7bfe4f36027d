// The options that set full strips apart go through the file too.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-vectorizer=stripmine -polly-import-jscop-dir=%t.d -passes=polly-opt-isl,polly-export-jscop -disable-output
// RUN: %ir | %polly -polly-vectorizer=stripmine -passes='polly-opt-isl,print<polly-ast>' -disable-output > %t.direct
// RUN: %ir | %polly -polly-ast-detect-parallel -polly-import-jscop-dir=%t.d -passes='polly-import-jscop,print<polly-ast>' -disable-output > %t.imported
// RUN: grep -q SIMD %t.direct
// RUN: diff %t.direct %t.imported

void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] += b[j][i];
}
