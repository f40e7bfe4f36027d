; Of repeated sweeps that do not read each other, only the last counts.
; RUN: %polly %s -passes='polly-dce,print<polly-ast>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -passes='polly-dce,polly-codegen' -- %inputs/three-arrays.c

; void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
;   for (long t = 0; t < 8; t++)
;     for (long i = 0; i < n; i++) A[i] = B[i] + t;
; }
define void @kernel(i64 %n, ptr noalias %A, ptr noalias %B, ptr noalias %C) {
entry:
  br label %for.t
for.t:
  %t = phi i64 [ 0, %entry ], [ %t.next, %t.latch ]
  %t.more = icmp samesign ult i64 %t, 8
  br i1 %t.more, label %i.preheader, label %t.end
i.preheader:
  br label %for.i
for.i:
  %i = phi i64 [ %i.next, %i.body ], [ 0, %i.preheader ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %i.body, label %t.latch
i.body:
  %B.i.ptr = getelementptr inbounds nuw double, ptr %B, i64 %i
  %B.i = load double, ptr %B.i.ptr
  %t.fp = uitofp nneg i64 %t to double
  %add = fadd double %B.i, %t.fp
  %A.i.ptr = getelementptr inbounds nuw double, ptr %A, i64 %i
  store double %add, ptr %A.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
t.latch:
  %t.next = add nuw nsw i64 %t, 1
  br label %for.t
t.end:
  ret void
}

; CHECK: Stmt_i_body(7, c{{[01]}});
