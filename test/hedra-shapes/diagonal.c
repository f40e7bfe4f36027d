// A diagonal has the stride n + 1, in rows of n.
// RUN: %ir | %polly -hedra-stride-shapes -passes='print<hedra-shapes>' -disable-output 2>&1 | FileCheck %s
//
// CHECK-DAG: load %a[*][%n] at [{0,+,1}{{[^ ]*}}<%for.cond>][{0,+,1}{{[^ ]*}}<%for.cond>]
// CHECK-DAG: store %a[*][%n] at [{0,+,1}{{[^ ]*}}<%for.cond>][{0,+,1}{{[^ ]*}}<%for.cond1>]

void f(long n, double a[][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] /= a[i][i];
}
