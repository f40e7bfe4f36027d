// The maximum may be reordered; the floating-point sum may not.
// RUN: %ir | %polly -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 \
// RUN:   | FileCheck %s

void f(int n, int a[n][n], int *top, double *sum) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      top[j] = __builtin_elementwise_max(a[i][j], top[j]);
      sum[j] += a[i][j];
    }
}

// RECORDED: /^ *Statements/,/^ *}$/
