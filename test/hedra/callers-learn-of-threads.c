// Threads falsify the attributes of the function, and of its callers, which the draft does not have.
// RUN: %ir | hedra-opt -S -passes=function-attrs -o %t.ll
// RUN: FileCheck %s --check-prefix=BEFORE < %t.ll
// RUN: %polly -S -passes='hedra(polly-codegen)' -polly-parallel -polly-parallel-force %t.ll | FileCheck %s

// BEFORE:      define {{.*}} @fill(
// BEFORE:      ; Function Attrs: {{.*}}nosync{{.*}}memory(
// BEFORE-NEXT: define {{.*}} @caller(
// CHECK:       call void @GOMP_
// CHECK-NOT:   {{nosync|memory\(}}
// CHECK:       define {{.*}} @caller(

void fill(long n, double a[][64]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < 64; j++)
      a[i][j] = 1;
}

void caller(double a[][64]) { fill(64, a); }
