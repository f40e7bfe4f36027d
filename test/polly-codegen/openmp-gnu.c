// Each way of dealing iterations runs every one exactly once.
// DEFINE: %{run} = %compare -passes=polly-codegen -polly-parallel -polly-num-threads=3
// RUN: %{run} -- -l:libgomp.so.1
// RUN: FileCheck %s -DHOW=runtime < %t.out.ll
// RUN: %{run} -polly-scheduling=static -polly-scheduling-chunksize=0 -- -l:libgomp.so.1
// RUN: FileCheck %s -DHOW=static < %t.out.ll
// RUN: %{run} -polly-scheduling=dynamic -polly-scheduling-chunksize=4 -- -l:libgomp.so.1
// RUN: FileCheck %s -DHOW=dynamic < %t.out.ll
// RUN: %{run} -polly-scheduling=guided -- -l:libgomp.so.1
// RUN: FileCheck %s -DHOW=guided < %t.out.ll
// CHECK: %polly.par.team = select i1 {{.*}}, i32 1, i32 3
// CHECK: call void @GOMP_parallel_loop_[[HOW]]_start(ptr @kernel_polly_subfn, ptr %polly.par.context, i32 %polly.par.team,
// CHECK: call void @GOMP_parallel_end()
// CHECK: define internal void @kernel_polly_subfn(
// CHECK: call i8 @GOMP_loop_[[HOW]]_next(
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
