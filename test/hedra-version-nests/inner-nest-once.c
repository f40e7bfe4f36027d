// Where only an inner nest can be versioned, its fallback is not versioned in turn.
// RUN: %ir | timeout 10 %polly -S -passes=hedra-version-nests | FileCheck %s
//
// CHECK: define
// CHECK-COUNT-2: store double
// CHECK-NOT: store double

void fail(void) __attribute__((noreturn));
void f(long n, long *lengths, double *a) {
  for (long i = 0; i < n; i++) {
    long length = lengths[i];
    for (long j = 0; j < n; j++) {
      if (j >= length)
        fail();
      a[j] = 0;
    }
  }
}
