; An array whose earlier contents are read stays.
; RUN: %polly %s -pass-remarks-analysis=polly-mse -passes='print<polly-mse>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -passes='polly-mse,polly-opt-isl,polly-codegen' -- %inputs/three-arrays.c

; void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
;   for (long i = 0; i < n; i++) A[i + 1] = A[i] * 0.5, B[i] = 1;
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
  %A.i = load double, ptr %A.i.ptr
  %mul = fmul double %A.i, 5.000000e-01
  %A.i.base = getelementptr inbounds nuw double, ptr %A, i64 %i
  %A.i.ptr2 = getelementptr inbounds nuw i8, ptr %A.i.base, i64 8
  store double %mul, ptr %A.i.ptr2
  %B.i.ptr = getelementptr inbounds nuw double, ptr %B, i64 %i
  store double 1.000000e+00, ptr %B.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; CHECK: The expansion of MemRef_A would lead to a read from the original array.
; CHECK-NOT: MemRef_A_Stmt
