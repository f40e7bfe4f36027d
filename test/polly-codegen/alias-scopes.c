// Each array has a scope, declared where the checks have passed.
// RUN: %ir | %polly -passes=polly-codegen -S | FileCheck %s
// CHECK: polly.start:
// CHECK-COUNT-2: call void @llvm.experimental.noalias.scope.decl
// CHECK: load float, {{.*}} !alias.scope ![[FROM:[0-9]+]], !noalias ![[TO:[0-9]+]]
// CHECK: store float {{.*}} !alias.scope ![[TO]], !noalias ![[FROM]]
void kernel(int n, float *to, float *from) {
  for (int i = 0; i < n; i++)
    to[i] = from[i];
}
