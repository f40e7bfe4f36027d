// The dataflow of this nest has a remainder beside unsorted constraints, of which isl took two for a pair of bounds.
// RUN: clang -O3 -Xclang -disable-llvm-passes -S -emit-llvm %s -o - \
// RUN:   | hedra-opt -O3 -polly -pass-remarks-analysis=polly -S 2>&1 | FileCheck %s --implicit-check-not='isl failed'
// CHECK: define {{.*}} @largest

void largest(long n, unsigned char (*B)[48], unsigned char (*W)[48]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < i; k++) B[j][i] = (unsigned)B[j][i] > (unsigned)W[j][k] ? (unsigned)B[j][i] : (unsigned)W[j][k];
}
