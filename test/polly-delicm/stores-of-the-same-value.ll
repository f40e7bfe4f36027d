; The loop also stores each partial sum, which does not disturb it.
; RUN: %polly %s -passes='loop(loop-rotate),print<polly-delicm>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -passes='loop(loop-rotate),polly-delicm,polly-simplify,polly-opt-isl,polly-codegen' \
; RUN:   -- %inputs/three-arrays.c

; void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
;   for (long i = 0; i < n; i++) {
;     double sum = A[i];
;     for (long j = 0; j < 5; j++) A[i] = sum += B[12 * i + j];
;   }
; }
define void @kernel(i64 %n, ptr noalias %A, ptr noalias %B, ptr noalias %C) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %A.i.ptr = getelementptr inbounds nuw double, ptr %A, i64 %i
  %A.i = load double, ptr %A.i.ptr
  br label %for.j
for.j:
  %sum = phi double [ %A.i, %i.body ], [ %sum.next, %j.body ]
  %j = phi i64 [ 0, %i.body ], [ %j.next, %j.body ]
  %j.more = icmp samesign ult i64 %j, 5
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %offset = mul nuw nsw i64 %i, 96
  %B.offset.row = getelementptr inbounds nuw i8, ptr %B, i64 %offset
  %B.offset.j.ptr = getelementptr inbounds nuw double, ptr %B.offset.row, i64 %j
  %B.offset.j = load double, ptr %B.offset.j.ptr
  %sum.next = fadd double %sum, %B.offset.j
  %A.i.ptr2 = getelementptr inbounds nuw double, ptr %A, i64 %i
  store double %sum.next, ptr %A.i.ptr2
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; CHECK: PHI scalars mapped:    1
