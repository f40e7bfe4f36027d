// Each thread packs into its own slice of the heap block, with either run time and any size of team.
// DEFINE: %{run} = %compare -passes=hedra -hedra-parallel -hedra-parallel-threshold=1 -polly-default-tile-size=8
// RUN: env OMP_NUM_THREADS=3 %{run} -- -l:libgomp.so.1
// RUN: FileCheck %s < %t.out.ll
// CHECK: define internal void @kernel.hedra.1_polly_subfn
// CHECK: atomicrmw add
// CHECK: call i32 @omp_get_max_threads()
// CHECK: call ptr @malloc(
// RUN: env OMP_NUM_THREADS=1 %{run} -polly-num-threads=4 -polly-omp-backend=LLVM -- -fopenmp
#include "Inputs/arrays.h"
double A[150][150], B[150][150], C[150][150];
void kernel(int n, double c[][n], double a[][n], double b[][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}
int main() {
  FILL(double, A);
  FILL(double, B);
  kernel(150, C, A, B);
  SHOW(C);
}
