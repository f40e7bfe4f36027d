; A condition on data becomes part of a statement.
; RUN: %polly %s -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
; RUN: %polly %s -polly-allow-nonaffine-branches=false -passes='print<polly-detect>' -disable-output 2>&1 \
; RUN:   | FileCheck %s --check-prefix=OFF
;
; CHECK: Valid Region for Scop: for.cond => for.end
; OFF: Detected Scops
; OFF-NOT: for.cond => for.end

; void f(long n, double *a) {
;   for (long i = 0; i < n; i++)
;     if (a[i] < 0)
;       a[i] = 0;
; }
define void @f(i64 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.inc ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  %a.i = load double, ptr %a.i.ptr
  %cmp = fcmp olt double %a.i, 0.000000e+00
  br i1 %cmp, label %if.then, label %for.inc
if.then:
  %a.i.ptr2 = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double 0.000000e+00, ptr %a.i.ptr2
  br label %for.inc
for.inc:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}
