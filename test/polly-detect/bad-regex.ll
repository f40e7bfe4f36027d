; A filter that is no regular expression is an error.
; RUN: not %polly %s '-polly-only-func=(' -passes=polly-detect -disable-output 2>&1 | FileCheck %s
;
; CHECK: polly-only-func

; void f(long n, double *a) {
;   for (long i = 0; i < n; i++)
;     a[i] = 0;
; }
define void @f(i64 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double 0.000000e+00, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}
