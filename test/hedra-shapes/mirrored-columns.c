// The n of `n - 1 - j` stays in the column.
// RUN: %ir | %polly -hedra-stride-shapes -passes='print<hedra-shapes>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: store %a[*][%n] at [{0,+,1}{{[^ ]*}}<%for.cond>][{(-1 + %n){{.*}},+,-1}

void f(long n, double *a) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i * n + n - 1 - j] = 0;
}
