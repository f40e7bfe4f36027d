// A call that declines must not be threaded past `n > 0`: the user's loops would lose what that test tells LLVM.
// RUN: clang --target=x86_64-linux-gnu -O3 -march=haswell -fpass-plugin=%plugin -S -emit-llvm %s -o - \
// RUN:   | sed -n '/^define.*@solve(/,/^}/p' | FileCheck %s --implicit-check-not=llvm.smax --implicit-check-not=llvm.is.constant \
// RUN:     --implicit-check-not=llvm.assume

void solve(int m, int n, double *a, double *c) {
  int size = n < 300 ? n : 300;
  for (int k = 0; k < size; k++)
    for (int j = k + 1; j < size; j++)
      for (int i = 0; i < m; i++)
        c[j * m + i] -= a[k * size + j] * c[k * m + i];
}

// CHECK: call {{.*}} @solve.hedra.1(
