// A function that would stall LLVM's analyses, or overflow their stack, is refused before they are asked.
// RUN: clang -O1 -Xclang -disable-llvm-passes -c -emit-llvm -I%inputs %s -o - | hedra-opt -passes=mem2reg -o %t.bc
// RUN: hedra-opt -passes=hedra -pass-remarks-missed=hedra -disable-output %t.bc 2>&1 | FileCheck %s
// RUN: hedra-opt -passes=polly-detect -pass-remarks-missed=polly-detect -disable-output %t.bc 2>&1 | FileCheck %s

#include "repeat.h"
#define NEST for (long i = 0; i < n; i++) for (long j = 0; j < n; j++)

// CHECK: more than 2000 chained integer operations in its function
void long_chain(long n, long *a) {
  NEST {
    long k = j;
    TIMES4(TIMES1024(k = k * n + i;))
    a[k]++;
  }
}

// CHECK: more than 20000 basic blocks in its function
void long_flow(long n, long a[n][n]) {
  TIMES4(TIMES1024(do {} while (0); do {} while (0); do {} while (0);))
  NEST a[j][i]++;
}
