// Each way of dealing iterations runs every one exactly once.
// DEFINE: %{run} = %compare -passes=polly-codegen -polly-parallel -polly-num-threads=3 -polly-omp-backend=LLVM
// RUN: %{run} -- -fopenmp
// RUN: FileCheck %s -DHOW=37 < %t.out.ll
// RUN: %{run} -polly-scheduling=static -polly-scheduling-chunksize=0 -- -fopenmp
// RUN: FileCheck %s -DHOW=34 < %t.out.ll
// RUN: %{run} -polly-scheduling=static -polly-scheduling-chunksize=5 -- -fopenmp
// RUN: FileCheck %s -DHOW=33 < %t.out.ll
// RUN: %{run} -polly-scheduling=dynamic -- -fopenmp
// RUN: FileCheck %s -DHOW=35 < %t.out.ll
// RUN: %{run} -polly-scheduling=guided -- -fopenmp
// RUN: FileCheck %s -DHOW=36 < %t.out.ll
// CHECK: call void @__kmpc_push_num_threads(ptr {{.*}}, i32 3)
// CHECK: call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr {{.*}}, i32 1, ptr @kernel_polly_subfn,
// CHECK: call void @__kmpc_dispatch_init_8(ptr {{.*}}, i32 %polly.par.thread, i32 [[HOW]],
#include "Inputs/arrays.h"
float A[50][20];
void kernel(int n, float x) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < 20; j++)
      A[i][j] += x * i;
}
int main() {
  kernel(47, 2), kernel(1, 3), kernel(0, 4);
  SHOW(A);
}
