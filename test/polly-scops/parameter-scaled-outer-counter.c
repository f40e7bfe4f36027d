// An outer counter is not negative if a multiple of it cannot wrap.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s
//
// CHECK:      Context:
// CHECK-NEXT: 0 <= p_0 <=
// CHECK:      p0: {0,+,1}
// CHECK:      -> MemRef_a[16p_0 + i0]

int more(void);

void f(float *a) {
  for (long t = 0; more(); t += 16)
    for (long i = 0; i < 16; i++) a[t + i] = 0;
}
