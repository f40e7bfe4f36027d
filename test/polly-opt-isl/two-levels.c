// Tiles within tiles.
// RUN: %ir | %polly -polly-2nd-level-tiling -polly-2nd-level-tile-sizes=4 -polly-2nd-level-default-tile-size=8 -passes='polly-opt-isl,print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void f(double a[restrict 256][256], double b[restrict 256][256]) {
  for (long i = 0; i < 256; i++)
    for (long j = 0; j < 256; j++)
      a[i][j] += b[j][i];
}

// RECORDED: /^if/,/^else/
// CHECK:      if (1)
// CHECK:          // 1st level tiling - Tiles
// CHECK-NEXT:     for (int c0 = 0; c0 <= 7; c0 += 1)
// CHECK-NEXT:       for (int c1 = 0; c1 <= 7; c1 += 1) {
// CHECK-NEXT:         // 1st level tiling - Points
// CHECK-NEXT:         // 2nd level tiling - Tiles
// CHECK-NEXT:         for (int c2 = 0; c2 <= 7; c2 += 1)
// CHECK-NEXT:           for (int c3 = 0; c3 <= 3; c3 += 1) {
// CHECK-NEXT:             // 2nd level tiling - Points
// CHECK-NEXT:             for (int c4 = 0; c4 <= 3; c4 += 1)
// CHECK-NEXT:               for (int c5 = 0; c5 <= 7; c5 += 1)
// CHECK-NEXT:                 Stmt_for_body3(32 * c0 + 4 * c2 + c4, 32 * c1 + 8 * c3 + c5);
// CHECK-NEXT:           }
// CHECK-NEXT:       }
// CHECK:      else
