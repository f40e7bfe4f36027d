// LLVM sums narrow differences well once the window is long, so the guard asks for a short one.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 \
// RUN:   | hedra-opt -passes=hedra -polly-use-llvm-names -polly-print-ast -disable-output | FileCheck %s

// CHECK: if ({{.*}}width <= {{[0-9]+}}
void differences(long n, long rows, long width, unsigned char *a, unsigned char *b, int *sums) {
  for (long x = 0; x < n - width; x++) {
    int sum = 0;
    for (long y = 0; y < rows; y++)
      for (long k = 0; k < width; k++) sum += __builtin_abs(a[y * n + x + k] - b[y * width + k]);
    sums[x] = sum;
  }
}
