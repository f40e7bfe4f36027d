// The message lists the arrays that would fit.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-import-jscop-dir=%t.d -passes=polly-export-jscop -disable-output
// RUN: sed -i -e 's/MemRef_b\[i0\]/MemRef_c[i0]/' %t.d/*.jscop
// RUN: %ir | %fails -polly-process-unprofitable -polly-use-llvm-names -polly-import-jscop-dir=%t.d -passes=polly-import-jscop -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    a[i] = b[i];
}

// RECORDED: /error/,/found/
// CHECK:      hedra-opt: error: JScop file contains access function with undeclared ScopArrayInfo
// CHECK-NEXT:   {{.*}}/f___%for.cond---%for.end.jscop: $.statements[0].accesses[0].relation
// CHECK-NEXT:   expected: an array of double: MemRef_b, MemRef_a
// CHECK-NEXT:   found: "[n] -> { Stmt_for_body[i0] -> MemRef_c[i0] }"
