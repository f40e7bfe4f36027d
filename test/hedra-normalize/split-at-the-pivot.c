// One iteration overwrites what all read.
// RUN: %ir | %polly -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 \
// RUN:   | FileCheck %s

void f(int n, int d[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      d[i][j] -= d[i][i];
}

// RECORDED: /^ *Statements/,/^ *}$/
