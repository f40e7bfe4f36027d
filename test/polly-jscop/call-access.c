// The address of a call cannot be changed.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-import-jscop-dir=%t.d -passes=polly-export-jscop -disable-output
// RUN: sed -i -e '/relation/s/MemRef_a\[o0\] :/MemRef_a[o0] : o0 > 5 and/' %t.d/*.jscop
// RUN: %ir | %fails -polly-process-unprofitable -polly-use-llvm-names -polly-import-jscop-dir=%t.d -passes=polly-import-jscop -disable-output 2>&1 | FileCheck %s

void f(long n, char *a) {
  for (long i = 0; i < n; i++)
    __builtin_memset(a + 4 * i, 0, 3);
}

// CHECK: error: JScop file changes the access of a call
