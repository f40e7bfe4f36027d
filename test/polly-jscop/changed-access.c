// An access gets another element, and a write only some instances.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-import-jscop-dir=%t.d -passes=polly-export-jscop -disable-output
// RUN: sed -i -e 's/MemRef_b\[i0\]/MemRef_b[0]/' -e 's/MemRef_a\[i0\]/& : i0 > 2/' %t.d/*.jscop
// RUN: %ir | %polly -polly-import-jscop-dir=%t.d -passes='print<polly-import-jscop>' -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    a[i] = b[i];
}

// RECORDED: /[Nn]ew/
// CHECK:                 new: [n] -> { Stmt_for_body[i0] -> MemRef_b[0] };
// CHECK:                 new: [n] -> { Stmt_for_body[i0] -> MemRef_a[i0] : i0 >= 3 };
// CHECK:      New access function '[n] -> { Stmt_for_body[i0] -> MemRef_b[0] }' detected in JSCOP file
// CHECK-NEXT: New access function '[n] -> { Stmt_for_body[i0] -> MemRef_a[i0] : i0 > 2 }' detected in JSCOP file
