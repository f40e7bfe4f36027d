; Both versions are marked, so that neither is versioned again. The original keeps its own properties.
; RUN: %polly %s -passes=polly-codegen -S | FileCheck %s
; CHECK: br label %for.cond.original, !llvm.loop ![[OLD:[0-9]+]]
; CHECK: br i1 %polly.loop_cond, {{.*}} !llvm.loop ![[NEW:[0-9]+]]
; CHECK-DAG: ![[DONE:[0-9]+]] = !{!"hedra.loop.done"}
; CHECK-DAG: ![[PROGRESS:[0-9]+]] = !{!"llvm.loop.mustprogress"}
; CHECK-DAG: ![[OLD]] = distinct !{![[OLD]], ![[PROGRESS]], {{.*}}![[DONE]]}
; CHECK-DAG: ![[NEW]] = distinct !{![[NEW]], ![[DONE]]}

; void kernel(int n, float *a) {
;   for (int i = 0; i < n; i++)
;     a[i] = 0;
; }
define void @kernel(i32 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %i.wide = zext nneg i32 %i to i64
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i.wide
  store float 0.000000e+00, ptr %a.i.ptr
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond, !llvm.loop !0
for.end:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
