// What was loaded before the loop and stored after it is updated in place.
// RUN: %ir | %polly -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 \
// RUN:   | FileCheck %s

void f(int n, double a[n][n], double *y) {
  for (int i = 0; i < n; i++) {
    double promoted = y[i];
    for (int j = 0; j < n; j++)
      promoted += a[i][j];
    y[i] = promoted;
  }
}

// RECORDED: /^ *Statements/,/^ *}$/
