// So has a relation that isl cannot read.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-import-jscop-dir=%t.d -passes=polly-export-jscop -disable-output
// RUN: sed -i -e 's/MemRef_b\[i0\]/MemRef_b[i0 * i0]/' %t.d/*.jscop
// RUN: %ir | %fails -polly-process-unprofitable -polly-use-llvm-names -polly-import-jscop-dir=%t.d -passes=polly-import-jscop -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    a[i] = b[i];
}

// RECORDED: /error/,/found/
// CHECK:      hedra-opt: error: The access function was not parsed successfully by ISL.
// CHECK-NEXT:   {{.*}}/f___%for.cond---%for.end.jscop: $.statements[0].accesses[0].relation
// CHECK-NEXT:   expected: one access function in isl's notation
// CHECK-NEXT:   found: 'i0' at column 45 of "[n] -> { Stmt_for_body[i0] -> MemRef_b[i0 * i0] }": expecting constant value
