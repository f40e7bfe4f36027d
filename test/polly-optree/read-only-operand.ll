; The read of a value from before the SCoP is copied with its user.
; RUN: %polly %s -passes='print<polly-optree>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -passes='polly-optree,polly-simplify,polly-codegen' -- %inputs/three-arrays.c

; void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
;   double scale = *(volatile double *)C;
;   for (long i = 0; i < n; i++) {
;     double factor = B[i] * scale;
;     for (long j = 0; j < n; j++) A[12 * i + j] *= factor;
;   }
; }
define void @kernel(i64 %n, ptr noalias %A, ptr noalias %B, ptr noalias %C) {
entry:
  %C.val = load volatile double, ptr %C
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %B.i.ptr = getelementptr inbounds nuw double, ptr %B, i64 %i
  %B.i = load double, ptr %B.i.ptr
  %mul = fmul double %B.i, %C.val
  br label %for.j
for.j:
  %j = phi i64 [ 0, %i.body ], [ %j.next, %j.body ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %offset = mul nuw nsw i64 %i, 96
  %A.offset.row = getelementptr inbounds nuw i8, ptr %A, i64 %offset
  %A.offset.j.ptr = getelementptr inbounds nuw double, ptr %A.offset.row, i64 %j
  %A.offset.j = load double, ptr %A.offset.j.ptr
  %mul2 = fmul double %A.offset.j, %mul
  store double %mul2, ptr %A.offset.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; CHECK: Read-only accesses copied: 1
