// Polly's defaults use LLVM's delinearization.
// RUN: %ir | %polly -passes='print<hedra-shapes>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: store %a[*][%n] at [{0,+,1}{{[^ ]*}}<%for.cond1>][{0,+,1}{{[^ ]*}}<%for.cond>]

void f(long n, double a[][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[j][i] = 0;
}
