// The second store needs what the first overwrites.
// RUN: %ir | %polly -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 \
// RUN:   | FileCheck %s

void f(int n, double a[n][n], double b[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      double x = a[i][j], y = b[i][j];
      a[i][j] = y;
      b[i][j] = x;
    }
}

// RECORDED: /^ *Statements/,/^ *}$/
