; The second loop overwrites all that the first writes.
; RUN: %polly %s -passes='polly-dce,print<polly-ast>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -passes='polly-dce,polly-codegen' -- %inputs/three-arrays.c

; void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
;   for (long i = 0; i < n; i++) A[i] = B[i];
;   for (long i = 0; i < n; i++) A[i] = C[i];
; }
define void @kernel(i64 %n, ptr noalias %A, ptr noalias %B, ptr noalias %C) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.cond3.preheader
for.body:
  %B.i.ptr = getelementptr inbounds nuw double, ptr %B, i64 %i
  %B.i = load double, ptr %B.i.ptr
  %A.i.ptr = getelementptr inbounds nuw double, ptr %A, i64 %i
  store double %B.i, ptr %A.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.cond3.preheader:
  br label %for.cond3
for.cond3:
  %i2 = phi i64 [ %i2.next, %for.body5 ], [ 0, %for.cond3.preheader ]
  %i2.more = icmp slt i64 %i2, %n
  br i1 %i2.more, label %for.body5, label %for.end10
for.body5:
  %C.i2.ptr = getelementptr inbounds nuw double, ptr %C, i64 %i2
  %C.i2 = load double, ptr %C.i2.ptr
  %A.i2.ptr = getelementptr inbounds nuw double, ptr %A, i64 %i2
  store double %C.i2, ptr %A.i2.ptr
  %i2.next = add nuw nsw i64 %i2, 1
  br label %for.cond3
for.end10:
  ret void
}

; CHECK-NOT: Stmt_for_body(
; CHECK: Stmt_for_body5(c0);
