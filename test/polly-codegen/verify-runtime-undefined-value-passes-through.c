// A variable that is not set yet passes the first loop untouched. It must not be found to differ from itself.
// RUN: clang -O3 -Xclang -disable-llvm-passes -S -emit-llvm %s -o - \
// RUN:   | hedra-opt -passes='sroa,simplifycfg,polly-prepare,scop(polly-codegen)' -polly-process-unprofitable \
// RUN:     -hedra-verify-runtime -S | FileCheck %s --implicit-check-not='leave in a variable'
// CHECK: after the generated code
int next(int);

int kernel(int n, int *row) {
  int last;
  for (int j = 0; j < n; j++)
    row[j] = 3;
  for (int i = 0; i < n; i++)
    last = next(i);
  return last;
}
