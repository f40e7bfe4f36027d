// LLVM unrolls these windows and vectorizes the loop around them. Tiles made them up to 100 times slower.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 -ffp-contract=on \
// RUN:   | hedra-opt -passes=hedra -hedra-print-cost -disable-output | FileCheck %s

#define WINDOW(name, type, side)                                                          \
  void name(long m, long n, type in[][n + side], type *weights, type out[][n]) {          \
    for (long i = 0; i < m; i++)                                                          \
      for (long j = 0; j < n; j++) {                                                      \
        type sum = 0;                                                                     \
        for (long u = 0; u < side; u++)                                                   \
          for (long v = 0; v < side; v++)                                                 \
            sum += in[i + u][j + v] * weights[u * side + v];                              \
        out[i][j] = sum;                                                                  \
      }                                                                                   \
  }

// CHECK-LABEL: function 'small'
// CHECK: Verdict: left as it is
WINDOW(small, float, 3)

// CHECK-LABEL: function 'bytes'
// CHECK: Verdict: left as it is
WINDOW(bytes, unsigned char, 3)

// Each sum is a chain of 49 steps, and few such chains overlap.
// CHECK-LABEL: function 'middling'
// CHECK: Verdict: optimized
WINDOW(middling, float, 7)

// CHECK-LABEL: function 'large'
// CHECK: Best: {{.*}} cycles  i/{{[0-9]+}} j/{{[0-9]+}} [{{.*}}] { S0; k l S1 }
// CHECK: Verdict: optimized
WINDOW(large, float, 11)

// CHECK-LABEL: function 'channels'
// CHECK: Verdict: left as it is
void channels(long m, long n, float *in, float *gain, float *out) {
  for (long i = 0; i < m; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < 3; k++)
        out[(i * n + j) * 3 + k] = in[(i * n + j) * 3 + k] * gain[k];
}
