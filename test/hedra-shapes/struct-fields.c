// Fields of one type are columns.
// RUN: %ir | %polly -hedra-stride-shapes -passes='print<hedra-shapes>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: load %a[*][(2 * %n){{.*}}] at [{0,+,1}{{[^ ]*}}<%for.cond>][{0,+,2}
// CHECK: store %a[*][(2 * %n){{.*}}] at [{0,+,1}{{[^ ]*}}<%for.cond>][{1,+,2}

struct point { float x, y; };
void f(long n, struct point *a) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i * n + j].y = a[i * n + j].x;
}
