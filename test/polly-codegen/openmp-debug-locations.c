// The worker has a subprogram of its own, in which the copies keep their lines.
// RUN: %compare -passes=polly-codegen -polly-parallel -polly-parallel-force -polly-num-threads=2 -- -g -l:libgomp.so.1
// RUN: FileCheck %s < %t.out.ll
#include "Inputs/arrays.h"
float A[50];
void kernel(int n) {
  for (int i = 0; i < n; i++)
    A[i] = A[i] * 3;
  // CHECK: define internal void @kernel_polly_subfn({{.*}} !dbg ![[WORKER:[0-9]+]]
  // CHECK: fmul float {{.*}} !dbg ![[AT:[0-9]+]]
  // CHECK: ![[WORKER]] = distinct !DISubprogram(name: "kernel_polly_subfn"
  // CHECK: ![[AT]] = !DILocation(line: [[@LINE-4]],
}
int main() {
  FILL(float, A);
  kernel(50);
  SHOW(A);
}
