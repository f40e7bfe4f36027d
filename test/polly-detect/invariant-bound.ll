; A bound in memory needs its load hoisted.
; RUN: %polly %s -polly-invariant-load-hoisting -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
; RUN: %polly %s -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s --check-prefix=OFF
;
; CHECK: Valid Region for Scop: for.cond => for.end
; OFF: Detected Scops
; OFF-NOT: for.cond => for.end

; void f(long *n, double *a) {
;   for (long i = 0; i < *n; i++)
;     a[i] = 0;
; }
define void @f(ptr %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %n.val = load i64, ptr %n, !tbaa !0
  %i.more = icmp slt i64 %i, %n.val
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double 0.000000e+00, ptr %a.i.ptr, !tbaa !4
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
