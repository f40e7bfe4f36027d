// A copy gives the row its last values.
// RUN: %ir | %polly -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 \
// RUN:   | FileCheck %s

void f(int n, double a[n][n], double *row) {
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++)
      row[j] = 2 * a[i][j];
    for (int j = 0; j < n; j++)
      a[i][j] = row[n - 1 - j];
  }
}

// RECORDED: /^ *Statements/,/^ *}$/
