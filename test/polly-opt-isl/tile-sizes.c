// The listed sizes go to the outer loops, and the default to the rest.
// RUN: %ir | %polly -polly-tile-sizes=8 -polly-default-tile-size=64 -passes='polly-opt-isl,print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void f(double a[restrict 256][256], double b[restrict 256][256]) {
  for (long i = 0; i < 256; i++)
    for (long j = 0; j < 256; j++)
      a[i][j] += b[j][i];
}

// RECORDED: /^if/,/^else/
// CHECK:      if (1)
// CHECK:          // 1st level tiling - Tiles
// CHECK-NEXT:     for (int c0 = 0; c0 <= 31; c0 += 1)
// CHECK-NEXT:       for (int c1 = 0; c1 <= 3; c1 += 1) {
// CHECK-NEXT:         // 1st level tiling - Points
// CHECK-NEXT:         for (int c2 = 0; c2 <= 7; c2 += 1)
// CHECK-NEXT:           for (int c3 = 0; c3 <= 63; c3 += 1)
// CHECK-NEXT:             Stmt_for_body3(8 * c0 + c2, 64 * c1 + c3);
// CHECK-NEXT:       }
// CHECK:      else
