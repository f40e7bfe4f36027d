// Bytes may be any object, so the exchange stays in its loop.
// RUN: %ir | %polly -passes='loop-simplify,hedra-hoist-invariants,hedra-unroll-swaps' -S | FileCheck %s

// CHECK: define
// CHECK-NOT: hedra.round

struct State { char *u, *v; };

void kernel(int steps, int n, struct State *s) {
  for (int t = 0; t < steps; t++) {
    for (int i = 1; i < n - 1; i++)
      s->v[i] = s->u[i - 1] + 3 * s->u[i + 1];
    char *old = s->u;
    s->u = s->v;
    s->v = old;
  }
}
