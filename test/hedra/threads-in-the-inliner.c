// A function with parallel loops is optimized early and then inlined. Its workers are simplified and vectorized.
// RUN: %compare -O3 -polly-parallel -polly-parallel-force -hedra-position=early -polly-only-func=callee \
// RUN:   -debug-pass-manager -- -fopenmp 2> %t.trace
// RUN: FileCheck %s < %t.trace
// RUN: %compare -O3 -polly-parallel -polly-parallel-force -polly-omp-backend=LLVM -hedra-position=early -- -fopenmp

// CHECK: Running pass: polly-codegen on {{.*}} in callee
// CHECK: Running pass: InlinerPass on (caller)
// CHECK: Running pass: GVNPass on callee.hedra.1_polly_subfn
// CHECK: Running pass: LoopVectorizePass on callee.hedra.1_polly_subfn

#include <stdio.h>

static double a[200][200], b[200][200];

static void callee(long n) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++)
      a[i][j] += b[i][j] + i;
  puts("between");
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++)
      b[i][j] += a[i][j] * j;
}

__attribute__((noinline)) void caller(long n) { callee(n); }

int main(int argc, char **argv) {
  b[138][17] = 5;
  caller(199 + argc);
  printf("%g %g\n", a[138][17], b[138][17]);
}
