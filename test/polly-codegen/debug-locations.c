// A copy has the line of its original.
// RUN: %compare -passes=polly-codegen -- -g
// RUN: FileCheck %s < %t.out.ll
//
// A worker thread's function has a subprogram of its own, in which the copies keep their lines.
// RUN: %compare -passes=polly-codegen -polly-parallel -polly-parallel-force -polly-num-threads=2 -- -g -l:libgomp.so.1
// RUN: FileCheck %s --check-prefix=THREADS < %t.out.ll
#include "Inputs/arrays.h"
float A[50];
void kernel(int n) {
  for (int i = 0; i < n; i++)
    A[i] = A[i] * 3;
  // CHECK: polly.stmt.for.body:
  // CHECK: fmul float {{.*}} !dbg ![[AT:[0-9]+]]
  // CHECK: ![[AT]] = !DILocation(line: [[@LINE-3]],
  // THREADS: define internal void @kernel_polly_subfn({{.*}} !dbg ![[WORKER:[0-9]+]]
  // THREADS: fmul float {{.*}} !dbg ![[AT:[0-9]+]]
  // THREADS: ![[WORKER]] = distinct !DISubprogram(name: "kernel_polly_subfn"
  // THREADS: ![[AT]] = !DILocation(line: [[@LINE-7]],
}
int main() {
  FILL(float, A);
  kernel(50);
  SHOW(A);
}
