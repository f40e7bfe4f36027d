; A store that may not happen frees no element.
; RUN: %polly %s -pass-remarks-missed=polly-delicm -passes='print<polly-delicm>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -passes='polly-delicm,polly-codegen' -- %inputs/three-arrays.c

; void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
;   for (long i = 0; i < n; i++) {
;     double sum = 0;
;     for (long j = 0; j < n; j++) sum += B[12 * i + j];
;     if (C[i] > 0) A[i] = sum;
;   }
; }
define void @kernel(i64 %n, ptr noalias %A, ptr noalias %B, ptr noalias %C) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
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
  %offset = mul nuw nsw i64 %i, 96
  %B.offset.row = getelementptr inbounds nuw i8, ptr %B, i64 %offset
  %B.offset.j.ptr = getelementptr inbounds nuw double, ptr %B.offset.row, i64 %j
  %B.offset.j = load double, ptr %B.offset.j.ptr
  %sum.next = fadd double %sum, %B.offset.j
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
j.end:
  %C.i.ptr = getelementptr inbounds nuw double, ptr %C, i64 %i
  %C.i = load double, ptr %C.i.ptr
  %cmp = fcmp ogt double %C.i, 0.000000e+00
  br i1 %cmp, label %if.then, label %i.latch
if.then:
  %A.i.ptr = getelementptr inbounds nuw double, ptr %A, i64 %i
  store double %sum, ptr %A.i.ptr
  br label %i.latch
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; CHECK: not an unconditional overwrite
; CHECK: No modification has been made
