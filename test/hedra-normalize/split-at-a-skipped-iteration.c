// The parts on either side of the iteration that is left out are convex.
// RUN: %ir | %polly -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 \
// RUN:   | FileCheck %s

void f(int n, double *restrict force, double *restrict x) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      if (j != i) force[i] += 1 / (x[i] - x[j]);
}

// RECORDED: /-> \{ Stmt.* : /
// CHECK:                      [n] -> { Stmt_if_then_before[i0, i1] : i0 < n and 0 <= i1 < i0 };
// CHECK:                      [n] -> { Stmt_if_then_after[i0, i1] : i0 >= 0 and i0 < i1 < n };
