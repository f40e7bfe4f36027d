// LLVM vectorizes the new inner loop without overlap or wrapping checks of its own.
// RUN: %ir | %polly -passes='polly-codegen,early-cse,instcombine<no-verify-fixpoint>,simplifycfg,loop-mssa(licm),loop-vectorize' \
// RUN:   -force-vector-width=4 -S | FileCheck %s
// CHECK: polly.start:
// CHECK-NOT: vector.{{memcheck|scevcheck}}
// CHECK: fadd <4 x float>
void kernel(int n, int m, float to[][m], float from[][m]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      to[i][j] += from[i][j];
}
