; An array with two writes stays.
; RUN: %polly %s -pass-remarks-analysis=polly-mse -passes='print<polly-mse>' -disable-output 2>&1 | FileCheck %s

; void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
;   for (long i = 0; i < n; i++) A[i] = 1, A[i + 20] = 2;
; }
define void @kernel(i64 %n, ptr noalias %A, ptr noalias %B, ptr noalias %C) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %A.i.ptr = getelementptr inbounds nuw double, ptr %A, i64 %i
  store double 1.000000e+00, ptr %A.i.ptr
  %A.i.base = getelementptr inbounds nuw double, ptr %A, i64 %i
  %A.i.ptr2 = getelementptr inbounds nuw i8, ptr %A.i.base, i64 160
  store double 2.000000e+00, ptr %A.i.ptr2
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; CHECK: MemRef_A has more than 1 write access.
; CHECK-NOT: _expanded
