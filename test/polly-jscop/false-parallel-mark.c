// A mark that calls a loop parallel is checked.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-import-jscop-dir=%t.d -passes=polly-export-jscop -disable-output
// RUN: sed -i -e '0,/"tree": \[/s//&{"mark": "threads"},/' %t.d/*.jscop
// RUN: %ir | %fails -polly-process-unprofitable -polly-use-llvm-names -polly-import-jscop-dir=%t.d -passes=polly-import-jscop -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    a[i + 1] = a[i];
}

// RECORDED: /error/,/found/
// CHECK:      hedra-opt: error: JScop file contains a schedule that changes the dependences. Use -disable-polly-legality to continue anyways
// CHECK-NEXT:   {{.*}}/f___%for.cond---%for.end.jscop: $.hedra.tree
// CHECK-NEXT:   expected: a schedule that keeps all dependences
// CHECK-NEXT:   found: a loop that it marks as parallel carries the RAW dependence [n] -> { Stmt_for_body[i0] -> Stmt_for_body[1 + i0] : 0 <= i0 <= -2 + n }
