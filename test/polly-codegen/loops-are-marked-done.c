// Both versions are marked, so that neither is versioned again. The original keeps its own properties.
// RUN: %ir | %polly -passes=polly-codegen -S | FileCheck %s
// CHECK: br label %for.cond.original, !llvm.loop ![[OLD:[0-9]+]]
// CHECK: br i1 %polly.loop_cond, {{.*}} !llvm.loop ![[NEW:[0-9]+]]
// CHECK-DAG: ![[DONE:[0-9]+]] = !{!"hedra.loop.done"}
// CHECK-DAG: ![[PROGRESS:[0-9]+]] = !{!"llvm.loop.mustprogress"}
// CHECK-DAG: ![[OLD]] = distinct !{![[OLD]], ![[PROGRESS]], {{.*}}![[DONE]]}
// CHECK-DAG: ![[NEW]] = distinct !{![[NEW]], ![[DONE]]}
void kernel(int n, float *a) {
  for (int i = 0; i < n; i++)
    a[i] = 0;
}
