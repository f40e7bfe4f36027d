// A value of the wrong type has a path.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-import-jscop-dir=%t.d -passes=polly-export-jscop -disable-output
// RUN: sed -i -e 's/"context": .*/"context": 7,/' %t.d/*.jscop
// RUN: %ir | %fails -polly-process-unprofitable -polly-use-llvm-names -polly-import-jscop-dir=%t.d -passes=polly-import-jscop -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    a[i] = b[i];
}

// RECORDED: /error/,/found/
// CHECK:      hedra-opt: error: JScop file has a value of the wrong type.
// CHECK-NEXT:   {{.*}}/f___%for.cond---%for.end.jscop: $.context
// CHECK-NEXT:   expected: a string
// CHECK-NEXT:   found: 7
