// The loop has fewer instances than the threshold, but each is a long call.
// RUN: %ir | hedra-opt -passes='inferattrs,hedra' -hedra-parallel -polly-num-threads=2 -hedra-parallel-threshold=200000 -S -o %t.ll
// RUN: clang -w %t.ll -lm -l:libgomp.so.1 -o %t && %t | FileCheck %s
// CHECK: 1 with 2 threads
#include <math.h>
#include <stdio.h>
#include <sys/stat.h>
double A[300][300], B[300][300];
void kernel(int n, double a[][n], double b[][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      b[i][j] = exp(a[i][j]);
}
int main() {
  kernel(300, A, B);
  struct stat tasks;
  stat("/proc/self/task", &tasks);
  printf("%g with %d threads\n", B[299][299], (int)tasks.st_nlink - 2);
}
