// The filters of a sequence must hold all instances.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-import-jscop-dir=%t.d -passes=polly-export-jscop -disable-output
// RUN: sed -i -e '0,/"filter": .*/s//"filter": "{ }",/' %t.d/*.jscop
// RUN: %ir | %fails -polly-process-unprofitable -polly-use-llvm-names -polly-import-jscop-dir=%t.d -passes=polly-import-jscop -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    a[i] = 1;
  for (long i = 0; i < n; i++)
    b[i] = 2;
}

// RECORDED: /error/,/found/
// CHECK:      hedra-opt: error: JScop file contains an invalid schedule.
// CHECK-NEXT:   {{.*}}/f___%for.cond---%for.end8.jscop: $.hedra.tree
// CHECK-NEXT:   expected: a schedule that gives each instance one time
// CHECK-NEXT:   found: it gives no time to the instances [n] -> { Stmt_for_body[i0] : 0 <= i0 < n }
