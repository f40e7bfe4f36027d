// A tile size is changed in the tree.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-import-jscop-dir=%t.d -passes=polly-opt-isl,polly-export-jscop -disable-output
// RUN: sed -i -e '/"hedra"/,$s/\b32\b/8/g' %t.d/*.jscop
// RUN: %ir | %polly -polly-import-jscop-dir=%t.d -passes='polly-import-jscop,print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void f(double a[restrict 256][256], double b[restrict 256][256]) {
  for (long i = 0; i < 256; i++)
    for (long j = 0; j < 256; j++)
      a[i][j] += b[j][i];
}

// RECORDED: /^if/,/^else/
// CHECK:      if (1)
// CHECK:          // 1st level tiling - Tiles
// CHECK-NEXT:     for (int c0 = 0; c0 <= 31; c0 += 1)
// CHECK-NEXT:       for (int c1 = 0; c1 <= 31; c1 += 1) {
// CHECK-NEXT:         // 1st level tiling - Points
// CHECK-NEXT:         for (int c2 = 0; c2 <= 7; c2 += 1)
// CHECK-NEXT:           for (int c3 = 0; c3 <= 7; c3 += 1)
// CHECK-NEXT:             Stmt_for_body3(8 * c0 + c2, 8 * c1 + c3);
// CHECK-NEXT:       }
// CHECK:      else
