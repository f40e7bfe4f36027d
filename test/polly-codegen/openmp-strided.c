// The chunks of a loop with a step start on that step.
// RUN: %compare -passes=polly-codegen -polly-parallel -polly-parallel-force -polly-num-threads=2 -polly-scheduling=dynamic -polly-scheduling-chunksize=3 -- -l:libgomp.so.1
// RUN: %compare -passes=polly-codegen -polly-parallel -polly-parallel-force -polly-num-threads=2 -polly-scheduling=dynamic -polly-scheduling-chunksize=3 -polly-omp-backend=LLVM -- -fopenmp
// RUN: FileCheck %s < %t.out.ll
// CHECK: call void @__kmpc_dispatch_init_8({{.*}}, i64 5, i64 3)
#include "Inputs/arrays.h"
int A[100];
void kernel(int n) {
  for (int i = 0; i < n; i++)
    if (i % 5 == 2)
      A[i] += i;
}
int main() {
  kernel(100), kernel(98), kernel(97), kernel(2);
  SHOW(A);
}
