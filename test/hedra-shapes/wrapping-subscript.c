// Unsigned arithmetic may wrap, so it shows no shape across rows.
// RUN: %ir | %polly -hedra-stride-shapes -passes='print<hedra-shapes>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: Detected Scops
// CHECK-NOT: for.cond =>

void f(unsigned n, float *a) {
  for (unsigned i = 0; i < n; i++)
    for (unsigned j = 0; j < n; j++)
      a[i * n + j] = 0;
}
