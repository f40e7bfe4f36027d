// The nest without its bounds check is a SCoP.
// RUN: %ir | %polly -hedra-stride-shapes -passes='hedra-hoist-invariants,hedra-version-nests,simplifycfg,loop-simplify,print<hedra-shapes>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: store %a[*][%n]

void fail(void) __attribute__((noreturn));
void f(long n, unsigned long length, double *a) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      {
        if (i * n + j >= length)
          fail();
        a[i * n + j] = 0;
      }
}
