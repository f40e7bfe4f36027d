; A condition in the entry block can be part of a SCoP once the block is split.
; RUN: %polly %s -passes='polly-prepare,print<polly-detect>' -disable-output 2>&1 | FileCheck %s
;
; CHECK: Valid Region for Scop: entry.split =>

; void f(long n, double *a) {
;   if (n > 10)
;     for (long i = 0; i < n; i++)
;       a[i] = 0;
; }
define void @f(i64 %n, ptr %a) {
entry:
  %cmp = icmp sgt i64 %n, 10
  br i1 %cmp, label %for.cond.preheader, label %if.end
for.cond.preheader:
  br label %for.cond
for.cond:
  %i = phi i64 [ %i.next, %for.body ], [ 0, %for.cond.preheader ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %if.end.loopexit
for.body:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double 0.000000e+00, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
if.end.loopexit:
  br label %if.end
if.end:
  ret void
}
