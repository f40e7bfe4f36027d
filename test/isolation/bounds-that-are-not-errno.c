// `exp` may set `errno`, which is an int. A global of the program's is not it, nor is a local that OpenMP shares.
// RUN: %remarks -fopenmp | FileCheck %s
// RUN: env OMP_NUM_THREADS=2 %compare -O3 -- -fopenmp

#include <math.h>
#include <stdio.h>

#define LAYER(inputs, outputs)             \
  for (int o = 0; o < outputs; o++) {      \
    float sum = 0;                         \
    for (int k = 0; k < inputs; k++)       \
      sum += w[k][o] * x[k];               \
    y[o] = 1 / (1 + exp(-sum));            \
  }

int size = 64;
float w[64][1000], x[64], y[1000];

// CHECK-DAG: :[[@LINE+1]]:{{.*}} loop nest optimized
__attribute__((noinline)) void with_global(int outputs) { LAYER(size, outputs) }

// CHECK-DAG: :[[@LINE+1]]:{{.*}} not optimized: the math call {{.*}} may set errno
void with_any_pointer(int *inputs, int outputs) { LAYER(*inputs, outputs) }

__attribute__((noinline)) void with_shared(int inputs, int outputs) {
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} loop nest optimized
#pragma omp parallel for
  LAYER(inputs, outputs)
}

int main(void) {
  for (int k = 0; k < 64000; k++)
    w[k / 1000][k % 1000] = x[k % 64] = 1.0f / (1 + k % 97);
  with_global(100);
  with_shared(size, 50);
  for (int k = 0; k < 100; k++)
    printf("%a ", y[k]);
}
