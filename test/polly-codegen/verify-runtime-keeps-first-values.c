// A variable that the first loop carries starts from its own value, though the log is filled before that loop.
// RUN: %compare -passes=polly-prepare,polly-codegen -polly-only-func=kernel -hedra-verify-runtime
#include <stdio.h>

unsigned a[30];

void kernel(int n) {
  unsigned carried = 77;
  for (int i = 0; i < n; i++) {
    a[i] = carried;
    carried = carried * 3 + 1;
  }
}

int main() {
  kernel(30);
  printf("%u %u\n", a[0], a[29]);
}
