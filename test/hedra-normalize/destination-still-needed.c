// y[i] is read after the sum, which therefore gets a temporary.
// RUN: %ir | %polly -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 \
// RUN:   | FileCheck %s

void f(int n, double a[n][n], double *y) {
  for (int i = 0; i < n; i++) {
    double sum = 0;
    for (int j = 0; j < n; j++)
      sum += a[i][j];
    y[i] = sum * y[i];
  }
}

// RECORDED: /^ *Statements/,/^ *}$/
