// A load moves if it cannot trap and nothing in the nest changes it.
// RUN: %ir | hedra-opt -S -passes=hedra-hoist-invariants | FileCheck %s
//
// CHECK-LABEL: @f(
// CHECK: load i64, ptr %count
// CHECK: for.cond:
// CHECK: load i64, ptr %offset
// CHECK-LABEL: @overwritten(
// CHECK: for.cond:
// CHECK: load i64, ptr %count

void f(long *count, long *offset, double *a) {
  for (long i = 0; i < *count; i++)
    a[i + *offset] = 0;
}
void overwritten(long *count, long *a) {
  for (long i = 0; i < *count; i++)
    a[i] = 0;
}
