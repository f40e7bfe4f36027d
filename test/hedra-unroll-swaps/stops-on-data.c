// Without a count of steps there are no rounds.
// RUN: %ir | %polly -passes='loop-simplify,hedra-hoist-invariants,hedra-unroll-swaps' -S | FileCheck %s

// CHECK: define
// CHECK-NOT: hedra.round

void kernel(int n, unsigned *u, unsigned *v) {
  while (u[1] != v[1]) {
    for (int i = 1; i < n - 1; i++)
      v[i] = u[i - 1] + 3 * u[i + 1];
    unsigned *old = u;
    u = v;
    v = old;
  }
}
