// A byte order mark, CRLF and UTF-16 change nothing.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-import-jscop-dir=%t.d -passes=polly-opt-isl,polly-export-jscop -disable-output
// RUN: cp %t.d/*.jscop %t.json
// RUN: sed -i -e '1s/^/\xef\xbb\xbf/' -e 's/$/\r/' %t.d/*.jscop
// RUN: %ir | %polly -polly-import-jscop-dir=%t.d -passes='polly-import-jscop,print<polly-ast>' -disable-output 2>&1 | FileCheck %s
// RUN: iconv -f UTF-8 -t UTF-16 %t.json -o %t.d/*.jscop
// RUN: %ir | %polly -polly-import-jscop-dir=%t.d -passes='polly-import-jscop,print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] += b[j][i];
}

// CHECK: // 1st level tiling - Tiles
