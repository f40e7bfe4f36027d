; A[i] is needed while the sum is.
; RUN: %polly %s -passes='print<polly-delicm>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -passes='polly-delicm,polly-codegen' -- %inputs/three-arrays.c

; void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
;   for (long i = 0; i < n; i++) {
;     double sum = 0;
;     for (long j = 0; j < n; j++) sum += A[j];
;     A[i] = sum;
;   }
; }
define void @kernel(i64 %n, ptr noalias %A, ptr noalias %B, ptr noalias %C) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %j.end ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %sum = phi double [ %sum.next, %j.body ], [ 0.000000e+00, %j.preheader ]
  %j = phi i64 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %j.end
j.body:
  %A.j.ptr = getelementptr inbounds nuw double, ptr %A, i64 %j
  %A.j = load double, ptr %A.j.ptr
  %sum.next = fadd double %sum, %A.j
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
j.end:
  %A.i.ptr = getelementptr inbounds nuw double, ptr %A, i64 %i
  store double %sum, ptr %A.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; CHECK: Compatible overwrites: 1
; CHECK: No modification has been made
