// A program that is built without OpenMP may define these functions itself. No two threads may share scratch memory.
// RUN: env OMP_NUM_THREADS=3 HEDRA_OPTIONS='-hedra-parallel -hedra-parallel-threshold=1' %S/Inputs/same.sh %plugin %s %t -l:libgomp.so.1 | FileCheck %s
// CHECK: packed{{.*}}threads
#include "Inputs/product.h"
__attribute__((noinline)) void multiply(int n, float *restrict c, const float *restrict a, const float *restrict b) {
  PRODUCT(float)
}
#include "Inputs/run.h"

int omp_get_thread_num(void) { return 0; }
int omp_get_max_threads(void) { return 1; }

int main(void) { run(1); }
