// Only the array's extent and the checks need `stride`, so the statement does without it.
// RUN: %ir | hedra-opt -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -polly-use-llvm-names -disable-output 2>&1 | FileCheck %s

// CHECK: Assumed Context:
// CHECK-NEXT: stride
// CHECK: Domain :=
// CHECK-NEXT: [n] -> { Stmt
void scale(long n, long stride, double *a) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++)
      a[i * stride + j] *= 3;
}
