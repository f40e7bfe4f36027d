; A[i] already holds the value, so reads of it in the meantime do not mind.
; RUN: %polly %s -passes='print<polly-delicm>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -passes='polly-delicm,polly-simplify,polly-opt-isl,polly-codegen' -- %inputs/three-arrays.c

; void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
;   for (long i = 0; i < n; i++) {
;     double old = A[i];
;     for (long j = 0; j < n; j++) C[j] += old * A[i + j];
;     A[i] = old + 1;
;   }
; }
define void @kernel(i64 %n, ptr noalias %A, ptr noalias %B, ptr noalias %C) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %j.end ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %A.i.ptr = getelementptr inbounds nuw double, ptr %A, i64 %i
  %A.i = load double, ptr %A.i.ptr
  br label %for.j
for.j:
  %j = phi i64 [ 0, %i.body ], [ %j.next, %j.body ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %j.end
j.body:
  %A.i.row = getelementptr inbounds nuw double, ptr %A, i64 %i
  %A.i.j.ptr = getelementptr inbounds nuw double, ptr %A.i.row, i64 %j
  %A.i.j = load double, ptr %A.i.j.ptr
  %mul = fmul double %A.i, %A.i.j
  %C.j.ptr = getelementptr inbounds nuw double, ptr %C, i64 %j
  %C.j = load double, ptr %C.j.ptr
  %add = fadd double %C.j, %mul
  store double %add, ptr %C.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
j.end:
  %add2 = fadd double %A.i, 1.000000e+00
  %A.i.ptr2 = getelementptr inbounds nuw double, ptr %A, i64 %i
  store double %add2, ptr %A.i.ptr2
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; CHECK: Value scalars mapped:  1
