// Each statement loads a[i][j] for itself.
// RUN: %ir | %polly -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 \
// RUN:   | FileCheck %s

void f(int n, double a[n][n], double b[n][n], double c[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      double x = a[i][j];
      b[i][j] = x + 1;
      c[j][i] = x * 2;
    }
}

// RECORDED: /^ *Statements/,/^ *}$/
