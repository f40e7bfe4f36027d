; A loop whose bound is data becomes part of a statement.
; RUN: %polly %s -polly-allow-nonaffine-loops -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
; RUN: %polly %s -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s --check-prefix=OFF
;
; CHECK: Valid Region for Scop: for.cond => for.end
; OFF: Detected Scops
; OFF-NOT: for.cond => for.end

; void f(long n, long *count, double *a) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < count[i]; j++)
;       a[i] *= 2;
; }
define void @f(i64 %n, ptr %count, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.inc5 ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.cond1.preheader, label %for.end7
for.cond1.preheader:
  br label %for.cond1
for.cond1:
  %j = phi i64 [ %j.next, %for.body3 ], [ 0, %for.cond1.preheader ]
  %count.i.ptr = getelementptr inbounds nuw i64, ptr %count, i64 %i
  %count.i = load i64, ptr %count.i.ptr, !tbaa !0
  %j.more = icmp slt i64 %j, %count.i
  br i1 %j.more, label %for.body3, label %for.inc5
for.body3:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  %a.i = load double, ptr %a.i.ptr, !tbaa !4
  %mul = fmul double %a.i, 2.000000e+00
  store double %mul, ptr %a.i.ptr, !tbaa !4
  %j.next = add nuw nsw i64 %j, 1
  br label %for.cond1
for.inc5:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end7:
  ret void
}

!0 = !{!1, !1, i64 0}
!1 = !{!"long", !2, i64 0}
!2 = !{!"omnipotent char", !3, i64 0}
!3 = !{!"Simple C/C++ TBAA"}
!4 = !{!5, !5, i64 0}
!5 = !{!"double", !2, i64 0}
