// Only the loop without dependences says so, and nothing forces the vectorizer.
// RUN: %ir | %polly -passes=polly-codegen -polly-ast-detect-parallel -S \
// RUN:   | FileCheck %s --implicit-check-not=llvm.loop.vectorize --implicit-check-not=parallel_accesses
// CHECK: polly.start:
// CHECK: store float {{.*}} !llvm.access.group ![[GROUP:[0-9]+]]
// CHECK: !{!"llvm.loop.parallel_accesses", ![[GROUP]]}
float A[100][100];
void kernel(int n) {
  for (int i = 1; i < n; i++)
    for (int j = 0; j < 100; j++)
      A[i][j] += A[i - 1][j];
}
