; A statement whose iterations are all dead has an empty domain.
; RUN: %polly %s -passes='polly-dce,print<polly-simplify>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -passes='polly-dce,polly-simplify,polly-codegen' -- %inputs/three-arrays.c

; void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
;   for (long i = 0; i < n; i++) A[i] = 1;
;   for (long i = 0; i < n; i++) A[i] = 2;
; }
define void @kernel(i64 %n, ptr noalias %A, ptr noalias %B, ptr noalias %C) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %i.body, label %i2.preheader
i.body:
  %A.i.ptr = getelementptr inbounds nuw double, ptr %A, i64 %i
  store double 1.000000e+00, ptr %A.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i2.preheader:
  br label %for.i2
for.i2:
  %i2 = phi i64 [ %i2.next, %i2.body ], [ 0, %i2.preheader ]
  %i2.more = icmp slt i64 %i2, %n
  br i1 %i2.more, label %i2.body, label %i2.end
i2.body:
  %A.i2.ptr = getelementptr inbounds nuw double, ptr %A, i64 %i2
  store double 2.000000e+00, ptr %A.i2.ptr
  %i2.next = add nuw nsw i64 %i2, 1
  br label %for.i2
i2.end:
  ret void
}

; CHECK: Empty domains removed: 1
