// Two modules share one report, with a row for each SCoP.
// REQUIRES: x86_64
// RUN: %ir -DNAME=first | %polly -passes=polly-codegen -polly-codegen-perf-monitoring -S -o %t.1.ll
// RUN: %ir -DNAME=second -DMAIN | %polly -passes=polly-codegen -polly-codegen-perf-monitoring -S -o %t.2.ll
// RUN: clang -w %t.1.ll %t.2.ll -o %t && %t | FileCheck %s --implicit-check-not=Total
// CHECK:      Polly runtime information
// CHECK:      Total: {{[1-9][0-9]*}}
// CHECK-NEXT: Scops: {{[1-9][0-9]*}}
// CHECK:      scop function, entry block name, exit block name, total time, trip count
// CHECK-DAG:  first, %for.cond, %{{.*}}, {{[1-9][0-9]*}}, 3
// CHECK-DAG:  second, %for.cond, %{{.*}}, {{[1-9][0-9]*}}, 1
void NAME(int *a) {
  for (int i = 0; i < 1000; i++)
    a[i] += i;
}
#ifdef MAIN
void first(int *);
int A[1000];
int main() { first(A), first(A), second(A), first(A); }
#endif
