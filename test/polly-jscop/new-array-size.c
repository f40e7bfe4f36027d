// Sizes are positive.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-import-jscop-dir=%t.d -passes=polly-export-jscop -disable-output
// RUN: sed -i -e 's/"arrays": \[/&{"name": "T", "sizes": ["4", "0"], "type": "double"},/' %t.d/*.jscop
// RUN: %ir | %fails -polly-process-unprofitable -polly-use-llvm-names -polly-import-jscop-dir=%t.d -passes=polly-import-jscop -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    a[i] = b[i];
}

// RECORDED: /error/,/found/
// CHECK:      hedra-opt: error: The size at index 1 is =< 0.
// CHECK-NEXT:   {{.*}}/f___%for.cond---%for.end.jscop: $.arrays[0].sizes[1]
// CHECK-NEXT:   expected: a positive size
// CHECK-NEXT:   found: "0"
