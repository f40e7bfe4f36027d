// The inner counter starts at the outer one again.
// RUN: %ir | %polly -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 \
// RUN:   | FileCheck %s

void f(int n, double a[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = i + 1; j < n; j++)
      a[i][j] = 0;
}

// RECORDED: /^ *Statements/,/^ *}$/
