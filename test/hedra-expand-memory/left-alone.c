// Calls stay where they do not move whole elements in order, or where no loop uses their array.
// RUN: %ir | hedra-opt -passes=hedra-expand-memory -S | FileCheck %s
//
// CHECK-NOT: run.counter
// CHECK: call void @llvm.memset
// CHECK: call void @llvm.memmove
// CHECK: call void @llvm.memset
// CHECK-NOT: run.counter

void f(long n, long bytes, double *a, char *log) {
  for (long i = 0; i < n; i++) {
    __builtin_memset(a, 0, bytes);
    a[i] += 1;
    __builtin_memmove(a + 1, a, n * 8);
    __builtin_memset(log, 1, n * 8);
  }
}
