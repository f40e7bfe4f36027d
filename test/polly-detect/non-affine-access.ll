; An indirect subscript stands for any element.
; RUN: %polly %s -polly-allow-nonaffine -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
; RUN: %polly %s -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s --check-prefix=OFF
;
; CHECK: Valid Region for Scop: for.cond => for.end
; OFF: Detected Scops
; OFF-NOT: for.cond => for.end

; void f(long n, long *index, double *a) {
;   for (long i = 0; i < n; i++)
;     a[index[i]] += 1;
; }
define void @f(i64 %n, ptr %index, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %index.i.ptr = getelementptr inbounds nuw i64, ptr %index, i64 %i
  %index.i = load i64, ptr %index.i.ptr, !tbaa !0
  %a.ptr = getelementptr inbounds double, ptr %a, i64 %index.i
  %a.val = load double, ptr %a.ptr, !tbaa !4
  %add = fadd double %a.val, 1.000000e+00
  store double %add, ptr %a.ptr, !tbaa !4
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
