// Negative values of what is only tested against 0 are left to the original, so the domain is convex.
// RUN: %ir | %polly -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 \
// RUN:   | FileCheck %s

void f(long n, long length, double *a) {
  for (long i = 0; i < n; i++)
    if (length != 0) a[i] = 1;
}

// RECORDED: /-> \{ Stmt.* : /
// CHECK:                      [n, length] -> { Stmt_if_then[i0] : length > 0 and 0 <= i0 < n };
