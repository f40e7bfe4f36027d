// The first statement reads what the second wrote an iteration before.
// RUN: %ir | %polly -passes='polly-opt-isl,print<polly-ast>' -disable-output 2>&1 | FileCheck %s
// RUN: %ir | %polly -polly-pragma-ignore-depcheck -passes='polly-opt-isl,print<polly-ast>' -disable-output 2>&1 | FileCheck %s --check-prefix=TRUSTED

void f(long n, double *restrict a, double *restrict b) {
  #pragma clang loop distribute(enable)
  for (long i = 0; i < n; i++) {
    a[i] = b[0];
    for (long j = 0; j < n; j++)
      b[j] = a[i] + 1;
  }
}

// CHECK: warning: {{.*}}not applying loop fission/distribution
// RECORDED: /^if/,/^else/
// TRUSTED:      if (1 && 0 == n >= 1152921504606846977)
// TRUSTED:          {
// TRUSTED-NEXT:       for (int c0 = 0; c0 < n; c0 += 1)
// TRUSTED-NEXT:         Stmt_for_body(c0);
// TRUSTED-NEXT:       for (int c0 = 0; c0 < n; c0 += 1)
// TRUSTED-NEXT:         for (int c1 = 0; c1 < n; c1 += 1)
// TRUSTED-NEXT:           Stmt_for_body4(c0, c1);
// TRUSTED-NEXT:     }
// TRUSTED:      else
