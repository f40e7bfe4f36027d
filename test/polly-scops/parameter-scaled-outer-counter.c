// An outer counter is not negative if a multiple of it cannot wrap.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s
//
// CHECK:      Context:
// CHECK-NEXT: 0 <= p_0 <=
// CHECK:      p0: {0,+,1}
// CHECK:      0 <= i0 < 16p_0

int more(long);

void f(float *a) {
  for (long t = 0; more(t); t += 16)
    for (long i = 0; i < t; i++) a[i] = 0;
}
