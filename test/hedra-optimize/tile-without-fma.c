// The version for x86-64-v3 may not fuse, and still has registers for twelve sums.
// RUN: clang -O2 -march=x86-64 -c -o /dev/null -fpass-plugin=%plugin -Rpass=hedra %s 2>&1 | FileCheck %s
// REQUIRES: x86_64
// CHECK: optimized: {{.*}}6x8 register tile

void product(long n, double c[restrict n][n], double a[n][n], double b[n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}
