// The message names the dependence that a reversal would break.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-import-jscop-dir=%t.d -passes=polly-export-jscop -disable-output
// RUN: sed -i -e 's/-> \[i0\]/-> [-i0]/' %t.d/*.jscop
// RUN: %ir | %fails -polly-process-unprofitable -polly-use-llvm-names -polly-import-jscop-dir=%t.d -passes=polly-import-jscop -disable-output 2>&1 | FileCheck %s
// RUN: %ir | %polly -disable-polly-legality -polly-import-jscop-dir=%t.d -passes='polly-import-jscop,print<polly-ast>' -disable-output 2>&1 | FileCheck %s --check-prefix=UNCHECKED

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    a[i + 1] = a[i];
}

// UNCHECKED: Stmt_for_body(-c0);
// RECORDED: /error/,/found/
// CHECK:      hedra-opt: error: JScop file contains a schedule that changes the dependences. Use -disable-polly-legality to continue anyways
// CHECK-NEXT:   {{.*}}/f___%for.cond---%for.end.jscop: $.statements
// CHECK-NEXT:   expected: a schedule that keeps all dependences
// CHECK-NEXT:   found: it breaks the RAW dependence [n] -> { Stmt_for_body[i0] -> Stmt_for_body[1 + i0] : 0 <= i0 <= -2 + n }
