// What is known of the parameters simplifies bounds, unless that is turned off.
// RUN: %ir | %polly -polly-context='[n] -> { : n > 8 }' -passes='print<polly-ast>' -disable-output 2>&1 | FileCheck %s
// RUN: %ir | %polly -polly-context='[n] -> { : n > 8 }' -polly-ast-use-context=false -passes='print<polly-ast>' -disable-output 2>&1 | FileCheck %s --check-prefix=WITHOUT

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; 4 * i < n; i++)
    a[i] = 0;
}

// RECORDED: /^if/,/^else/
// CHECK:      if (1)
// CHECK:          for (int c0 = 0; c0 <= 7; c0 += 1)
// CHECK-NEXT:       Stmt_if_then(c0);
// CHECK:      else

// WITHOUT:      if (1)
// WITHOUT:          for (int c0 = 0; c0 <= 7; c0 += 1)
// WITHOUT-NEXT:       Stmt_if_then(c0);
// WITHOUT:      else
