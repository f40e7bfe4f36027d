; Each sum gets the element of its own store.
; RUN: %polly %s -passes='print<polly-delicm>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -passes='polly-delicm,polly-simplify,polly-opt-isl,polly-codegen' -- %inputs/three-arrays.c

; void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
;   for (long i = 0; i < n; i++) {
;     double sum = 0, squares = 0;
;     for (long j = 0; j < n; j++) sum += B[j], squares += B[j] * B[j];
;     A[i] = sum, C[i] = squares;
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
  %squares = phi double [ %squares.next, %j.body ], [ 0.000000e+00, %j.preheader ]
  %j = phi i64 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %j.end
j.body:
  %B.j.ptr = getelementptr inbounds nuw double, ptr %B, i64 %j
  %B.j = load double, ptr %B.j.ptr
  %mul = fmul double %B.j, %B.j
  %squares.next = fadd double %squares, %mul
  %B.j.ptr2 = getelementptr inbounds nuw double, ptr %B, i64 %j
  %B.j2 = load double, ptr %B.j.ptr2
  %sum.next = fadd double %sum, %B.j2
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
j.end:
  %A.i.ptr = getelementptr inbounds nuw double, ptr %A, i64 %i
  store double %sum, ptr %A.i.ptr
  %C.i.ptr = getelementptr inbounds nuw double, ptr %C, i64 %i
  store double %squares, ptr %C.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; CHECK: Overwrites mapped to:  2
; CHECK: PHI scalars mapped:    2
