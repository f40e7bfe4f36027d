// A syntax error has a line and a column.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-import-jscop-dir=%t.d -passes=polly-export-jscop -disable-output
// RUN: sed -i -e 's/"kind": "read",/"kind": "read"/' %t.d/*.jscop
// RUN: %ir | %fails -polly-process-unprofitable -polly-use-llvm-names -polly-import-jscop-dir=%t.d -passes=polly-import-jscop -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    a[i] = b[i];
}

// RECORDED: /error/,/found/
// CHECK:      Reading JScop '%for.cond---%for.end' in function 'f' from '{{.*}}/f___%for.cond---%for.end.jscop'.
// CHECK-NEXT: hedra-opt: error: JSCoP file could not be parsed
// CHECK-NEXT:   {{.*}}/f___%for.cond---%for.end.jscop: line 25, column 16
// CHECK-NEXT:   expected: JSON
// CHECK-NEXT:   found: a syntax error: expected `,` or `}`
