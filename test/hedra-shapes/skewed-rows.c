// Of two sizes that fit, the one whose columns count upwards is taken.
// RUN: %ir | %polly -hedra-stride-shapes -passes='print<hedra-shapes>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: store %a[*][%ld] at

void f(long n, long ld, double a[][ld]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i + j][j + 1] = 0;
}
