// ISO C lets a program that does not include <stdlib.h> have a static `free`. Generated code must not call it.
// RUN: %S/Inputs/same.sh %plugin %s %t | FileCheck %s
// CHECK: register tile vectorized along j [
#include "Inputs/product.h"
__attribute__((noinline)) void multiply(int n, float *restrict c, const float *restrict a, const float *restrict b) {
  PRODUCT(float)
}
#include "Inputs/run.h"

static int released;
__attribute__((noinline)) static void free(void *block) { released += block != 0; }

int main(void) {
  free(left);
  run(1);
  free(right);
  printf("%d\n", released);
}
