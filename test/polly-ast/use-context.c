// What is known of the parameters simplifies bounds, unless that is turned off.
// RUN: %ir | %polly -polly-context='[n] -> { : n > 8 }' -passes='print<polly-ast>' -disable-output 2>&1 | FileCheck %s
// RUN: %ir | %polly -polly-context='[n] -> { : n > 8 }' -polly-ast-use-context=false -passes='print<polly-ast>' -disable-output 2>&1 | FileCheck %s --check-prefix=WITHOUT

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; 4 * i < n; i++)
    a[i] = 0;
}

// RECORDED: /^if/,/^else/
// CHECK:      if (1 && 0 == n >= 4611686018427387905)
// CHECK:          for (int c0 = 0; c0 <= (n - 1) / 4; c0 += 1)
// CHECK-NEXT:       Stmt_for_body(c0);
// CHECK:      else

// WITHOUT:      if (1 && 0 == n >= 4611686018427387905)
// WITHOUT:          for (int c0 = 0; c0 <= floord(n - 1, 4); c0 += 1)
// WITHOUT-NEXT:       Stmt_for_body(c0);
// WITHOUT:      else
