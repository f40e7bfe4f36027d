// A check of loaded data cannot be made beforehand, and nothing is left of the attempt.
// RUN: %ir | %polly -S -passes=hedra-version-nests | FileCheck %s
//
// CHECK: define
// CHECK-NOT: i128
// CHECK-NOT: unchecked

void fail(void) __attribute__((noreturn));
void f(long n, long *a) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      {
        if (a[j] >= i + n)
          fail();
        a[j]++;
      }
}
