// Below the threshold the team is one thread, so the process never has a second.
// DEFINE: %{build} = %ir | hedra-opt -passes=hedra -hedra-parallel -polly-num-threads=2 -S -o %t.ll
// RUN: %{build} -hedra-parallel-threshold=4000000000 && clang -w %t.ll -l:libgomp.so.1 -o %t && %t | FileCheck %s -DN=1
// RUN: %{build} -hedra-parallel-threshold=100 && clang -w %t.ll -l:libgomp.so.1 -o %t && %t | FileCheck %s -DN=2
// CHECK: 2 with [[N]] threads
#include <stdio.h>
#include <sys/stat.h>
double A[200][200] = {{1}}, B[200][200] = {{2}}, C[200][200];
void kernel(int n, double c[][n], double a[][n], double b[][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}
int main() {
  kernel(200, C, A, B);
  struct stat tasks;
  stat("/proc/self/task", &tasks);
  printf("%g with %d threads\n", C[0][0], (int)tasks.st_nlink - 2);
}
