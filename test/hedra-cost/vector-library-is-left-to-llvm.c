// LLVM calls the vector library's `sinf` here, and a register tile would call the scalar one.
// RUN: %remarks --target=x86_64-linux-gnu -O3 -march=znver3 -fveclib=libmvec -fno-math-errno | FileCheck %s

float sinf(float);

// CHECK: not optimized: no other order
void waves(int n, float *restrict y, const float *restrict w, const float *restrict t) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      y[j] += w[i] * sinf(t[i] * t[j]);
}
