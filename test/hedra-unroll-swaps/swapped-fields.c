// The pointers are fields of a struct.
// RUN: clang -O3 -Xclang -disable-llvm-passes -S -emit-llvm %s -o %t.ll
// RUN: hedra-opt -O3 -polly-process-unprofitable -verify-each -print-after=hedra-unroll-swaps %t.ll -o %t.bc 2>&1 | FileCheck %s
// RUN: clang %t.ll -o %t.plain && %t.plain > %t.expected
// RUN: clang %t.bc -o %t.optimized && %t.optimized | diff - %t.expected

// CHECK-LABEL: define {{.*}}kernel
// CHECK: hedra.swapped

#include "Inputs/steps.h"

struct State { unsigned *u, *v; };

__attribute__((noinline)) long kernel(int steps, int n, struct State *s) {
  for (int t = 0; t < steps; t++) {
    for (int i = 1; i < n - 1; i++)
      s->v[i] = s->u[i - 1] + 3 * s->u[i + 1];
    unsigned *old = s->u;
    s->u = s->v;
    s->v = old;
  }
  return s->u - s->v;
}

MAIN(kernel(steps, 40, &(struct State){memory[0], memory[1]}))
