// `before = last` is a real copy.
// RUN: %ir | %polly -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 \
// RUN:   | FileCheck %s

void f(int n, double a[n][n]) {
  for (int i = 0; i < n; i++) {
    double last = 0, before = 0;
    for (int j = 0; j < n; j++) {
      double now = last + before + a[i][j];
      a[i][j] = now;
      before = last;
      last = now;
    }
  }
}

// RECORDED: /^ *Statements/,/^ *}$/
