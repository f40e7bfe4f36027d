; Only the elements that were written are copied back.
; RUN: %polly %s -passes='print<polly-mse>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -passes='polly-mse,polly-opt-isl,polly-codegen' -- %inputs/three-arrays.c

; void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
;   for (long t = 0; t < 3; t++)
;     for (long i = 0; i < n; i++) A[3 * i + 1] = B[i] + t;
; }
define void @kernel(i64 %n, ptr noalias %A, ptr noalias %B, ptr noalias %C) {
entry:
  br label %for.t
for.t:
  %t = phi i64 [ 0, %entry ], [ %t.next, %t.latch ]
  %t.more = icmp samesign ult i64 %t, 3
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
  %offset = mul nuw nsw i64 %i, 24
  %A.offset.base = getelementptr inbounds nuw i8, ptr %A, i64 %offset
  %A.offset.ptr = getelementptr inbounds nuw i8, ptr %A.offset.base, i64 8
  store double %add, ptr %A.offset.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
t.latch:
  %t.next = add nuw nsw i64 %t, 1
  br label %for.t
t.end:
  ret void
}

; CHECK: CopyBack_MemRef_A
