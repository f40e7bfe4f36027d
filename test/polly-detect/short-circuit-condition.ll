; LLVM turns `&&` into a select.
; RUN: %polly %s -polly-allow-nonaffine-branches=false -hedra-boolean-conditions -passes='print<polly-detect>' \
; RUN:   -disable-output 2>&1 | FileCheck %s
; RUN: %polly %s -polly-allow-nonaffine-branches=false -passes='print<polly-detect>' -disable-output 2>&1 \
; RUN:   | FileCheck %s --check-prefix=OFF
;
; CHECK: Valid Region for Scop: for.cond => for.end
; OFF: Detected Scops
; OFF-NOT: for.cond => for.end

; void f(long n, long low, long high, double *a) {
;   for (long i = 0; i < n; i++)
;     if (i > low && i + low < high)
;       a[i] = 0;
; }
define void @f(i64 %n, i64 %low, i64 %high, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.inc ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %cmp = icmp sgt i64 %i, %low
  %i.plus.low = add nsw i64 %i, %low
  %cmp2 = icmp slt i64 %i.plus.low, %high
  %or.cond = select i1 %cmp, i1 %cmp2, i1 false
  br i1 %or.cond, label %if.then, label %for.inc
if.then:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double 0.000000e+00, ptr %a.i.ptr
  br label %for.inc
for.inc:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}
