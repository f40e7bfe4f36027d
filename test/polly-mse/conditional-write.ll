; An array with a write that may not happen stays.
; RUN: %polly %s -pass-remarks-analysis=polly-mse -passes='print<polly-mse>' -disable-output 2>&1 | FileCheck %s

; void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
;   for (long i = 0; i < n; i++)
;     if (B[i] > 0) A[i] = 1;
; }
define void @kernel(i64 %n, ptr noalias %A, ptr noalias %B, ptr noalias %C) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.inc ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %B.i.ptr = getelementptr inbounds nuw double, ptr %B, i64 %i
  %B.i = load double, ptr %B.i.ptr
  %cmp = fcmp ogt double %B.i, 0.000000e+00
  br i1 %cmp, label %if.then, label %for.inc
if.then:
  %A.i.ptr = getelementptr inbounds nuw double, ptr %A, i64 %i
  store double 1.000000e+00, ptr %A.i.ptr
  br label %for.inc
for.inc:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; CHECK: MemRef_A has a maywrite access.
; CHECK-NOT: _expanded
