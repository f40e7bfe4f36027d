// The whole file, for arrays of run-time size.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-import-jscop-dir=%t.d -passes=polly-export-jscop -disable-output
// RUN: cat %t.d/* | FileCheck %s

void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] += b[j][i];
}

// RECORDED
// CHECK:      {
// CHECK-NEXT:    "arrays": [
// CHECK-NEXT:       {
// CHECK-NEXT:          "name": "MemRef_b",
// CHECK-NEXT:          "sizes": [
// CHECK-NEXT:             "*",
// CHECK-NEXT:             "%n"
// CHECK-NEXT:          ],
// CHECK-NEXT:          "type": "double"
// CHECK-NEXT:       },
// CHECK-NEXT:       {
// CHECK-NEXT:          "name": "MemRef_a",
// CHECK-NEXT:          "sizes": [
// CHECK-NEXT:             "*",
// CHECK-NEXT:             "%n"
// CHECK-NEXT:          ],
// CHECK-NEXT:          "type": "double"
// CHECK-NEXT:       }
// CHECK-NEXT:    ],
// CHECK-NEXT:    "context": "[n] -> {  : -9223372036854775808 <= n <= 9223372036854775807 }",
// CHECK-NEXT:    "name": "%for.cond---%for.end9",
// CHECK-NEXT:    "statements": [
// CHECK-NEXT:       {
// CHECK-NEXT:          "accesses": [
// CHECK-NEXT:             {
// CHECK-NEXT:                "kind": "read",
// CHECK-NEXT:                "relation": "[n] -> { Stmt_for_body3[i0, i1] -> MemRef_b[i1, i0] }"
// CHECK-NEXT:             },
// CHECK-NEXT:             {
// CHECK-NEXT:                "kind": "read",
// CHECK-NEXT:                "relation": "[n] -> { Stmt_for_body3[i0, i1] -> MemRef_a[i0, i1] }"
// CHECK-NEXT:             },
// CHECK-NEXT:             {
// CHECK-NEXT:                "kind": "write",
// CHECK-NEXT:                "relation": "[n] -> { Stmt_for_body3[i0, i1] -> MemRef_a[i0, i1] }"
// CHECK-NEXT:             }
// CHECK-NEXT:          ],
// CHECK-NEXT:          "domain": "[n] -> { Stmt_for_body3[i0, i1] : 0 <= i0 < n and 0 <= i1 < n }",
// CHECK-NEXT:          "name": "Stmt_for_body3",
// CHECK-NEXT:          "schedule": "[n] -> { Stmt_for_body3[i0, i1] -> [i0, i1] }"
// CHECK-NEXT:       }
// CHECK-NEXT:    ],
// CHECK-NEXT:    "hedra": {
// CHECK-NEXT:       "version": 1,
// CHECK-NEXT:       "optimized": false,
// CHECK-NEXT:       "tree": [
// CHECK-NEXT:          {
// CHECK-NEXT:             "band": [
// CHECK-NEXT:                "[n] -> { Stmt_for_body3[i0, i1] -> [(i0)] }"
// CHECK-NEXT:             ]
// CHECK-NEXT:          },
// CHECK-NEXT:          {
// CHECK-NEXT:             "band": [
// CHECK-NEXT:                "[n] -> { Stmt_for_body3[i0, i1] -> [(i1)] }"
// CHECK-NEXT:             ]
// CHECK-NEXT:          }
// CHECK-NEXT:       ],
// CHECK-NEXT:       "checksums": {
// CHECK-NEXT:          "schedules": "d995a85c00d92889",
// CHECK-NEXT:          "tree": "38c6b0ebce75fafe"
// CHECK-NEXT:       }
// CHECK-NEXT:    }
// CHECK-NEXT: }
