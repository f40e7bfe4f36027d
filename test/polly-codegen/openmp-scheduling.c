// Each way of dealing iterations runs every one exactly once, with either library.
// DEFINE: %{run} = %compare -passes=polly-codegen -polly-parallel -polly-num-threads=3
// RUN: %{run} -- -l:libgomp.so.1
// RUN: FileCheck %s --check-prefix=GNU -DHOW=runtime < %t.out.ll
// RUN: %{run} -polly-scheduling=static -polly-scheduling-chunksize=0 -- -l:libgomp.so.1
// RUN: FileCheck %s --check-prefix=GNU -DHOW=static < %t.out.ll
// RUN: %{run} -polly-scheduling=dynamic -polly-scheduling-chunksize=4 -- -l:libgomp.so.1
// RUN: FileCheck %s --check-prefix=GNU -DHOW=dynamic < %t.out.ll
// RUN: %{run} -polly-scheduling=guided -- -l:libgomp.so.1
// RUN: FileCheck %s --check-prefix=GNU -DHOW=guided < %t.out.ll
// GNU: %polly.par.team = select i1 {{.*}}, i32 1, i32 3
// GNU: call void @GOMP_parallel_loop_[[HOW]]_start(ptr @kernel_polly_subfn, ptr %polly.par.context, i32 %polly.par.team,
// GNU: call void @GOMP_parallel_end()
// GNU: define internal void @kernel_polly_subfn(
// GNU: call i8 @GOMP_loop_[[HOW]]_next(

// REDEFINE: %{run} = %compare -passes=polly-codegen -polly-parallel -polly-num-threads=3 -polly-omp-backend=LLVM
// RUN: %{run} -- -fopenmp
// RUN: FileCheck %s --check-prefix=LLVM -DHOW=37 < %t.out.ll
// RUN: %{run} -polly-scheduling=static -polly-scheduling-chunksize=0 -- -fopenmp
// RUN: FileCheck %s --check-prefix=LLVM -DHOW=34 < %t.out.ll
// RUN: %{run} -polly-scheduling=static -polly-scheduling-chunksize=5 -- -fopenmp
// RUN: FileCheck %s --check-prefix=LLVM -DHOW=33 < %t.out.ll
// RUN: %{run} -polly-scheduling=dynamic -- -fopenmp
// RUN: FileCheck %s --check-prefix=LLVM -DHOW=35 < %t.out.ll
// RUN: %{run} -polly-scheduling=guided -- -fopenmp
// RUN: FileCheck %s --check-prefix=LLVM -DHOW=36 < %t.out.ll
// LLVM: call void @__kmpc_push_num_threads(ptr {{.*}}, i32 3)
// LLVM: call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr {{.*}}, i32 1, ptr @kernel_polly_subfn,
// LLVM: call void @__kmpc_dispatch_init_8(ptr {{.*}}, i32 %polly.par.thread, i32 [[HOW]],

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
