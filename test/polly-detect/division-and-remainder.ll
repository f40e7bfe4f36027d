; Dividing by a constant is affine.
; RUN: %polly %s -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
;
; CHECK: Valid Region for Scop: for.cond => for.end
; CHECK-NOT: Valid

; void f(long n, double *a) {
;   for (long i = 0; i < n; i++)
;     a[i / 3] += a[i % 5];
; }
define void @f(i64 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %rem = urem i64 %i, 5
  %a.ptr = getelementptr inbounds nuw double, ptr %a, i64 %rem
  %a.val = load double, ptr %a.ptr
  %div = udiv i64 %i, 3
  %a.ptr2 = getelementptr inbounds nuw double, ptr %a, i64 %div
  %a.val2 = load double, ptr %a.ptr2
  %add = fadd double %a.val2, %a.val
  store double %add, ptr %a.ptr2
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}
