// Register tiles are unrolled.
// RUN: %ir | %polly -polly-tiling=false -polly-register-tiling -polly-register-tile-sizes=2,2 -passes='polly-opt-isl,print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void f(double a[restrict 256][256], double b[restrict 256][256]) {
  for (long i = 0; i < 256; i++)
    for (long j = 0; j < 256; j++)
      a[i][j] += b[j][i];
}

// RECORDED: /^if/,/^else/
// CHECK:      if (1)
// CHECK:          // Register tiling - Tiles
// CHECK-NEXT:     for (int c0 = 0; c0 <= 127; c0 += 1)
// CHECK-NEXT:       for (int c1 = 0; c1 <= 127; c1 += 1) {
// CHECK-NEXT:         // Register tiling - Points
// CHECK-NEXT:         {
// CHECK-NEXT:           Stmt_for_body3(2 * c0, 2 * c1);
// CHECK-NEXT:           Stmt_for_body3(2 * c0, 2 * c1 + 1);
// CHECK-NEXT:           Stmt_for_body3(2 * c0 + 1, 2 * c1);
// CHECK-NEXT:           Stmt_for_body3(2 * c0 + 1, 2 * c1 + 1);
// CHECK-NEXT:         }
// CHECK-NEXT:       }
// CHECK:      else
