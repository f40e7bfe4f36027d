// Unrolling all three loops would make 64 copies of the innermost.
// RUN: %ir | hedra-opt -passes=hedra-unroll-swaps -stats -disable-output 2>&1 | FileCheck %s
// CHECK: {{^ *}}1 hedra-unroll-swaps - Number of loops unrolled

void kernel(long n, double **a) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++)
        for (long l = 0; l < n; l++)
          a[i % 3][l] = a[j % 3][l] + a[k % 3][l];
}
