// The outer loop is short, but each of its iterations is a loop, which LLVM would optimize once for each copy.
// RUN: %ir | hedra-opt -polly-process-unprofitable -passes=polly-codegen -S | FileCheck %s

// CHECK: br i1 %polly.loop_cond, {{.*}} !llvm.loop
// CHECK: br i1 %polly.loop_cond{{[0-9]+}}, label %polly.loop_header, {{.*}} !llvm.loop [[OUTER:![0-9]+]]
// CHECK-DAG: [[ROLLED:![0-9]+]] = !{!"llvm.loop.unroll.disable"}
// CHECK-DAG: [[OUTER]] = distinct !{[[OUTER]], {{.*}}[[ROLLED]]

void rows(long n, float a[6][1000]) {
  for (long i = 0; i < 6; i++)
    for (long j = i; j < n; j++)
      a[i][j] += 1;
}
