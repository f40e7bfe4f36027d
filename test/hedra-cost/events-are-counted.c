// utils/fit reads these counts, and the verdict of the size test, at each size.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 -ffp-contract=on \
// RUN:   | hedra-opt -passes=hedra -hedra-print-cost -polly-use-llvm-names -hedra-variants=1 \
// RUN:     -hedra-count-at=m=2,n=2,p=2 -hedra-count-at=m=96,n=80,p=100 -disable-output | FileCheck %s

void product(long m, long n, long p, double a[m][p], double b[p][n], double c[m][n]) {
  for (long i = 0; i < m; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[k][j];
}

// CHECK: At m=2,n=2,p=2: the original runs

// There are 768000 multiply-adds for two ports, alone or four at a time, and b has 8000 elements to pack.
// CHECK:      At m=96,n=80,p=100: the best plan runs
// CHECK-NEXT:   original: {{.*}} Arithmetic=3.8400e5
// CHECK-NEXT:   packed] k S0: {{.*}} Arithmetic=9.6000e4 {{.*}} Packing=8.0000e3 {{.*}} Allocation=1.0000e0
