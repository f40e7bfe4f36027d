// A bound and a base pointer are loaded once, the second through the first's structure.
// RUN: %compare -passes=polly-codegen -polly-invariant-load-hoisting
// RUN: FileCheck %s < %t.out.ll
// CHECK: polly.split_new_and_old:
// CHECK-DAG: .load{{[0-9]*}} = load i32
// CHECK-DAG: .load{{[0-9]*}} = load ptr
// CHECK: polly.start:
#include "Inputs/arrays.h"
float A[30];
struct vector {
  int size;
  float *data;
};
void kernel(struct vector *v) {
  for (int i = 0; i < v->size; i++)
    v->data[i] += i;
}
int main() {
  kernel(&(struct vector){30, A});
  SHOW(A);
}
