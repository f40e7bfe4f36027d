; A load moves if it cannot trap and nothing in the nest changes it.
; RUN: hedra-opt %s -S -passes=hedra-hoist-invariants | FileCheck %s
;
; CHECK-LABEL: @f(
; CHECK: load i64, ptr %count
; CHECK: for.cond:
; CHECK: load i64, ptr %offset
; CHECK-LABEL: @overwritten(
; CHECK: for.cond:
; CHECK: load i64, ptr %count

; void f(long *count, long *offset, double *a) {
;   for (long i = 0; i < *count; i++)
;     a[i + *offset] = 0;
; }
define void @f(ptr %count, ptr %offset, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %count.val = load i64, ptr %count, !tbaa !0
  %i.more = icmp slt i64 %i, %count.val
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %offset.val = load i64, ptr %offset, !tbaa !0
  %a.i.row = getelementptr double, ptr %a, i64 %i
  %a.i.ptr = getelementptr double, ptr %a.i.row, i64 %offset.val
  store double 0.000000e+00, ptr %a.i.ptr, !tbaa !4
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; void overwritten(long *count, long *a) {
;   for (long i = 0; i < *count; i++)
;     a[i] = 0;
; }
define void @overwritten(ptr %count, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %count.val = load i64, ptr %count, !tbaa !0
  %i.more = icmp slt i64 %i, %count.val
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw i64, ptr %a, i64 %i
  store i64 0, ptr %a.i.ptr, !tbaa !0
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

!0 = !{!1, !1, i64 0}
!1 = !{!"long", !2, i64 0}
!2 = !{!"omnipotent char", !3, i64 0}
!3 = !{!"Simple C/C++ TBAA"}
!4 = !{!5, !5, i64 0}
!5 = !{!"double", !2, i64 0}
