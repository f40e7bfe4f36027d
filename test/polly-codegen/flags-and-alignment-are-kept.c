// A copy keeps its fast-math flags, and an unaligned access stays one.
// RUN: %ir -ffp-contract=fast | %polly -passes=polly-codegen -S | FileCheck %s
// CHECK: polly.stmt.for.body:
// CHECK: load double, ptr {{.*}}, align 1
// CHECK: fmul contract double
// CHECK: store double {{.*}}, align 1
typedef double unaligned __attribute__((aligned(1)));
void kernel(int n, unaligned *a) {
  for (int i = 0; i < n; i++)
    a[i] *= 3;
}
