; A value that is used after the SCoP is copied back too.
; RUN: %polly %s -passes='print<polly-mse>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -passes='polly-mse,polly-opt-isl,polly-codegen' -- %inputs/three-arrays.c

; void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
;   double last;
;   long i = 0;
;   do {
;     last = B[i] * 3;
;     A[i] = last;
;   } while (++i < n);
;   *(volatile double *)C = last;
; }
define void @kernel(i64 %n, ptr noalias %A, ptr noalias %B, ptr noalias %C) {
entry:
  br label %do.body
do.body:
  %i = phi i64 [ 0, %entry ], [ %i.next, %do.body ]
  %B.i.ptr = getelementptr inbounds nuw double, ptr %B, i64 %i
  %B.i = load double, ptr %B.i.ptr
  %mul = fmul double %B.i, 3.000000e+00
  %A.i.ptr = getelementptr inbounds nuw double, ptr %A, i64 %i
  store double %mul, ptr %A.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  %cmp = icmp slt i64 %i.next, %n
  br i1 %cmp, label %do.body, label %do.end
do.end:
  store volatile double %mul, ptr %C
  ret void
}

; CHECK: CopyBack_MemRef_mul
