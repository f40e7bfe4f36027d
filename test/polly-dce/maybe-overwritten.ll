; A store that may not happen kills nothing.
; RUN: %polly %s -passes='polly-dce,print<polly-ast>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -passes='polly-dce,polly-codegen' -- %inputs/three-arrays.c

; void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
;   for (long i = 0; i < n; i++) A[i] = B[i];
;   for (long i = 0; i < n; i++)
;     if (C[i] > 0) A[i] = C[i];
; }
define void @kernel(i64 %n, ptr noalias %A, ptr noalias %B, ptr noalias %C) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %i.body, label %i2.preheader
i.body:
  %B.i.ptr = getelementptr inbounds nuw double, ptr %B, i64 %i
  %B.i = load double, ptr %B.i.ptr
  %A.i.ptr = getelementptr inbounds nuw double, ptr %A, i64 %i
  store double %B.i, ptr %A.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i2.preheader:
  br label %for.i2
for.i2:
  %i2 = phi i64 [ %i2.next, %i2.latch ], [ 0, %i2.preheader ]
  %i2.more = icmp slt i64 %i2, %n
  br i1 %i2.more, label %i2.body, label %i2.end
i2.body:
  %C.i2.ptr = getelementptr inbounds nuw double, ptr %C, i64 %i2
  %C.i2 = load double, ptr %C.i2.ptr
  %cmp = fcmp ogt double %C.i2, 0.000000e+00
  br i1 %cmp, label %if.then, label %i2.latch
if.then:
  %C.i2.ptr2 = getelementptr inbounds nuw double, ptr %C, i64 %i2
  %C.i2.2 = load double, ptr %C.i2.ptr2
  %A.i2.ptr = getelementptr inbounds nuw double, ptr %A, i64 %i2
  store double %C.i2.2, ptr %A.i2.ptr
  br label %i2.latch
i2.latch:
  %i2.next = add nuw nsw i64 %i2, 1
  br label %for.i2
i2.end:
  ret void
}

; CHECK: Stmt_i_body(c0);
