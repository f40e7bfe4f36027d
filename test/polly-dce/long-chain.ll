; Each instance needs the one before; the search ends without walking the chain.
; RUN: %polly %s -passes='polly-dce,print<polly-ast>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -passes='polly-dce,polly-codegen' -- %inputs/three-arrays.c

; void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
;   for (long i = 0; i < 1000000 * n; i++) A[0] = A[0] * 0.5 + 1;
; }
define void @kernel(i64 %n, ptr noalias %A, ptr noalias %B, ptr noalias %C) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %mul = mul nsw i64 %n, 1000000
  %i.more = icmp slt i64 %i, %mul
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %A.val = load double, ptr %A
  %mul2 = fmul double %A.val, 5.000000e-01
  %add = fadd double %mul2, 1.000000e+00
  store double %add, ptr %A
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; CHECK: for (int c0 = 0; c0 < 1000000 * n; c0 += 1)
