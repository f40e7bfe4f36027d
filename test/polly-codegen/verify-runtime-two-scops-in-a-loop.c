// What the second SCoP's comparison keeps passes through the first in the next iteration, and must be defined there.
// RUN: clang -O3 -Xclang -disable-llvm-passes -fno-discard-value-names -S -emit-llvm %s -o - \
// RUN:   | hedra-opt -polly-process-unprofitable -hedra-verify-runtime -S \
// RUN:     -passes='sroa,instcombine<no-verify-fixpoint>,simplifycfg,loop(loop-rotate),polly-prepare,scop(polly-codegen)' \
// RUN:   | FileCheck %s --implicit-check-not='polly.result{{.*}} = phi {{.*}}undef'
// CHECK: leave in a variable
int next(int);

void totals(int n, int *row) {
  int step = 0;
  do {
    int sum = step;
    for (int j = 0; j < n; j++)
      sum += row[j];
    int product = next(sum);
    for (int j = 0; j < n; j++)
      product *= row[j];
    step = next(product);
  } while (step);
}
