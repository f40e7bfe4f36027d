// `i * n + j` in 32 bits is widened by its nsw flags.
// RUN: %ir | %polly -hedra-stride-shapes -passes='print<hedra-shapes>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: store %a[*][(sext i32 %n to i64)] at [{0,+,1}{{[^ ]*}}<%for.cond>][{0,+,1}{{[^ ]*}}<%for.cond1>]

void f(int n, float *a) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      a[i * n + j] = 0;
}
