// The type of a new array is a number.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-import-jscop-dir=%t.d -passes=polly-export-jscop -disable-output
// RUN: sed -i -e 's/"arrays": \[/&{"name": "T", "sizes": ["4"], "type": "real"},/' %t.d/*.jscop
// RUN: %ir | %fails -polly-process-unprofitable -polly-use-llvm-names -polly-import-jscop-dir=%t.d -passes=polly-import-jscop -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    a[i] = b[i];
}

// RECORDED: /error/,/found/
// CHECK:      hedra-opt: error: Textual representation can not be parsed: real
// CHECK-NEXT: Error while parsing element type for new array.
// CHECK-NEXT:   {{.*}}/f___%for.cond---%for.end.jscop: $.arrays[0].type
// CHECK-NEXT:   expected: an integer or floating-point type of LLVM, or the type of another array
// CHECK-NEXT:   found: "real"
