; The scalars that only feed a dead store are dead.
; RUN: %polly %s -passes='polly-dce,print<polly-ast>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -passes='polly-dce,polly-codegen' -- %inputs/three-arrays.c

; void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
;   for (long i = 0; i < n; i++) {
;     double sum = 0;
;     for (long j = 0; j < n; j++) sum += B[12 * i + j];
;     A[i] = sum;
;   }
;   for (long i = 0; i < n; i++) A[i] = C[i];
; }
define void @kernel(i64 %n, ptr noalias %A, ptr noalias %B, ptr noalias %C) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.end ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.cond1.preheader, label %for.cond10.preheader
for.cond1.preheader:
  br label %for.cond1
for.cond1:
  %sum = phi double [ %sum.next, %for.inc ], [ 0.000000e+00, %for.cond1.preheader ]
  %j = phi i64 [ %j.next, %for.inc ], [ 0, %for.cond1.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %for.inc, label %for.end
for.inc:
  %offset = mul nuw nsw i64 %i, 96
  %B.offset.row = getelementptr inbounds nuw i8, ptr %B, i64 %offset
  %B.offset.j.ptr = getelementptr inbounds nuw double, ptr %B.offset.row, i64 %j
  %B.offset.j = load double, ptr %B.offset.j.ptr
  %sum.next = fadd double %sum, %B.offset.j
  %j.next = add nuw nsw i64 %j, 1
  br label %for.cond1
for.end:
  %A.i.ptr = getelementptr inbounds nuw double, ptr %A, i64 %i
  store double %sum, ptr %A.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.cond10.preheader:
  br label %for.cond10
for.cond10:
  %i2 = phi i64 [ %i2.next, %for.body12 ], [ 0, %for.cond10.preheader ]
  %i2.more = icmp slt i64 %i2, %n
  br i1 %i2.more, label %for.body12, label %for.end17
for.body12:
  %C.i2.ptr = getelementptr inbounds nuw double, ptr %C, i64 %i2
  %C.i2 = load double, ptr %C.i2.ptr
  %A.i2.ptr = getelementptr inbounds nuw double, ptr %A, i64 %i2
  store double %C.i2, ptr %A.i2.ptr
  %i2.next = add nuw nsw i64 %i2, 1
  br label %for.cond10
for.end17:
  ret void
}

; CHECK-NOT: Stmt_for_inc
; CHECK: Stmt_for_body{{[0-9][0-9]}}(c0);
