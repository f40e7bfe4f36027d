// `-hedra-verify-runtime` compares with a second copy of the nest, which no preparation has touched.
// RUN: %compare -passes=hedra -hedra-verify-runtime -- -g
// RUN: FileCheck %s < %t.out.ll
// CHECK-DAG: call {{.*}} @kernel.hedra.1.untouched(

// A fault in that copy stands for one in the preparation of the other.
// RUN: sed '/^define.*kernel.hedra.1.untouched/,/^}/s/ 12345/ 54321/' %t.out.ll | clang -w -x ir - -o %t.broken
// RUN: not --crash %t.broken 2>&1 | FileCheck %s --check-prefix=BROKEN
// BROKEN: in function 'kernel': a[0][0] is 54321 after the original code, but 12345 after the generated code

#include <stdio.h>

long kernel(int n, long a[n][n]) {
  long last = 0;
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      last = a[i][j] += 12345;
  return last;
}

int main(void) {
  static long a[20][20];
  printf("%ld\n", kernel(20, a));
}
