; Once the sum lives in A[i], the statements that only pass it on go.
; RUN: %polly %s -passes='polly-delicm,print<polly-simplify>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -passes='polly-delicm,polly-simplify,polly-codegen' -- %inputs/three-arrays.c

; void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
;   for (long i = 0; i < n; i++) {
;     double sum = A[i];
;     for (long j = 0; j < n; j++) sum += B[12 * i + j];
;     A[i] = sum;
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
  %sum = phi double [ %A.i, %i.body ], [ %sum.next, %j.body ]
  %j = phi i64 [ 0, %i.body ], [ %j.next, %j.body ]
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
  %A.i.ptr2 = getelementptr inbounds nuw double, ptr %A, i64 %i
  store double %sum, ptr %A.i.ptr2
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; CHECK: Redundant writes removed: {{[1-9]}}
; CHECK: After accesses
; CHECK-NEXT: Stmt_j_body
; CHECK-NOT: {{^ *Stmt_}}
