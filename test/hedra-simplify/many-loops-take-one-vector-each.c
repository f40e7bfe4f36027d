// Where many loops share the work, LLVM is told not to interleave them.
// DEFINE: %{generated} = hedra-opt -polly-process-unprofitable -polly-stmt-granularity=bb -passes=polly-codegen -S
// RUN: %ir -DLOOPS=MANY | %{generated} | FileCheck %s
// RUN: %ir -DLOOPS=FEW | %{generated} | FileCheck %s --check-prefix=FEW

// CHECK: !"llvm.loop.interleave.count", i32 1
// FEW: polly.loop_header
// FEW-NOT: interleave.count

#define ROW(k)                 \
  for (long j = 0; j < n; j++) \
    a[k][j] += 1;
#define FEW ROW(0) ROW(1) ROW(2) ROW(3) ROW(4) ROW(5)
#define MANY FEW FEW FEW

void rows(long n, float a[6][1000]) { LOOPS }
