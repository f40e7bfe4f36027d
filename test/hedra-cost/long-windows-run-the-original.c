// LLVM sums narrow differences well once the window is long, so the guard asks for a short one.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 \
// RUN:   | hedra-opt -passes=hedra -polly-use-llvm-names -polly-print-ast -disable-output | FileCheck %s

// CHECK: isl ast :: differences
// CHECK: if ({{.*}}width <= {{[0-9]+}}
void differences(long n, long rows, long width, unsigned char *a, unsigned char *b, int *sums) {
  for (long x = 0; x < n - width; x++) {
    int sum = 0;
    for (long y = 0; y < rows; y++)
      for (long k = 0; k < width; k++) sum += __builtin_abs(a[y * n + x + k] - b[y * width + k]);
    sums[x] = sum;
  }
}

// In a tile, each load of `c` would overlap two stores of the step before.
// CHECK: isl ast :: polynomials
// CHECK: if ({{.*}}n <= {{[0-9]+}}
void polynomials(long m, long n, unsigned *a, unsigned *b, unsigned *c) {
  for (long i = 0; i < m; i++)
    for (long j = 0; j < n; j++) c[i + j] += a[i] * b[j];
}
