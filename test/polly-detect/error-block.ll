; A conditional call is assumed not to happen.
; RUN: %polly %s -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
; RUN: %polly %s -polly-allow-error-blocks=false -passes='print<polly-detect>' -disable-output 2>&1 \
; RUN:   | FileCheck %s --check-prefix=OFF
;
; CHECK: Valid Region for Scop: for.cond => for.end
; OFF: Detected Scops
; OFF-NOT: for.cond => for.end

; void f(long n, int verbose, double *a) {
;   for (long i = 0; i < n; i++)
;     {
;       if (verbose)
;         trace();
;       a[i] = 0;
;     }
; }
define void @f(i64 %n, i32 %verbose, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %if.end ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %tobool.not = icmp eq i32 %verbose, 0
  br i1 %tobool.not, label %if.end, label %if.then
if.then:
  call void @trace()
  br label %if.end
if.end:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double 0.000000e+00, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

declare void @trace()
