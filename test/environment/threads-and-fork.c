// In a forked process libgomp would wait for ever for the threads of the parent.
// RUN: env OMP_NUM_THREADS=3 HEDRA_OPTIONS='-hedra-parallel -hedra-parallel-threshold=1' %S/Inputs/same.sh %plugin %s %t -l:libgomp.so.1 | FileCheck %s
// CHECK: threads
#include <sys/wait.h>
#include <stdio.h>
#include <unistd.h>
#include "Inputs/product.h"
__attribute__((noinline)) void multiply(int n, float *restrict c, const float *restrict a, const float *restrict b) {
  PRODUCT(float)
}
#include "Inputs/run.h"

int main(void) {
  run(1);
  fflush(stdout);
  if (fork() == 0)
    run(2);
  else
    wait(0);
}
