; The last iteration sends nothing to the phi.
; RUN: %polly %s -passes='loop(loop-rotate),print<polly-delicm>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -passes='loop(loop-rotate),polly-delicm,polly-codegen' -- %inputs/three-arrays.c

; void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
;   for (long i = 0; i < 9; i++) {
;     double sum = 0;
;     for (long j = 0; j < 5; j++) sum += B[12 * i + j];
;     A[i] = sum;
;   }
; }
define void @kernel(i64 %n, ptr noalias %A, ptr noalias %B, ptr noalias %C) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %j.end ]
  %i.more = icmp samesign ult i64 %i, 9
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %sum = phi double [ %sum.next, %j.body ], [ 0.000000e+00, %j.preheader ]
  %j = phi i64 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp samesign ult i64 %j, 5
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
  %A.i.ptr = getelementptr inbounds nuw double, ptr %A, i64 %i
  store double %sum, ptr %A.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; CHECK: new: { Stmt_j_body[i0, i1] -> MemRef_A[i0] : i1 <= 3 };
