// Wherever the cap on isl's operations runs out, from the normal form to the run-time checks of the generated code,
// the module stays as it was and a remark says why. Or else a step was skipped, and the program prints the same.
// RUN: clang -O2 -Xclang -disable-llvm-passes -S -emit-llvm %s -o - | hedra-opt -passes=sroa -S -o %t.in.ll
// RUN: hedra-opt -S %t.in.ll -o %t.plain.ll && clang -w %t.plain.ll -o %t && %t > %t.txt
// RUN: optimize() { hedra-opt -passes=hedra -polly-only-func=kernel -S %t.in.ll -o %t.ll "$@" 2>&1; }
// RUN: all=$(optimize -stats | awk '/isl operations/ { print $1 }') && grep -q polly.start %t.ll
// RUN: for percent in 1 5 10 20 30 40 50 60 70 80 90 95 99; do \
// RUN:   optimize -hedra-scop-budget=$((all * percent / 100)) -pass-remarks-missed=hedra > %t.remarks; \
// RUN:   if grep -q polly.start %t.ll; then clang -w %t.ll -o %t && %t | diff %t.txt - || exit 1; \
// RUN:   else diff %t.plain.ll %t.ll && FileCheck %s < %t.remarks || exit 1; fi; done
// RUN: optimize -hedra-scop-budget=1 && diff %t.plain.ll %t.ll

// CHECK: not optimized: {{.*}}the budget of isl operations is spent

#include <stdio.h>

double x[300][300], y[300][300];

void kernel(long n, double a[n][n], double b[n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[j][i] += b[j][i] + i;
}

int main(void) {
  kernel(300, x, y);
  for (int i = 0; i < 300; i++)
    printf("%g\n", x[i][299 - i]);
}
