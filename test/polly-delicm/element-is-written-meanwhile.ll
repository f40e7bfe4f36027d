; A store in the inner loop would destroy the sum.
; RUN: %polly %s -passes='print<polly-delicm>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -passes='polly-delicm,polly-codegen' -- %inputs/three-arrays.c

; void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
;   for (long i = 0; i < n; i++) {
;     double sum = 0;
;     for (long j = 0; j < n; j++) {
;       A[i] = B[j];
;       if (j > 1) sum += B[j];
;     }
;     A[i] = sum;
;   }
; }
define void @kernel(i64 %n, ptr noalias %A, ptr noalias %B, ptr noalias %C) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.end ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.cond1.preheader, label %for.end10
for.cond1.preheader:
  br label %for.cond1
for.cond1:
  %sum = phi double [ %sum2, %for.inc ], [ 0.000000e+00, %for.cond1.preheader ]
  %j = phi i64 [ %j.next, %for.inc ], [ 0, %for.cond1.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %for.body3, label %for.end
for.body3:
  %B.j.ptr = getelementptr inbounds nuw double, ptr %B, i64 %j
  %B.j = load double, ptr %B.j.ptr
  %A.i.ptr = getelementptr inbounds nuw double, ptr %A, i64 %i
  store double %B.j, ptr %A.i.ptr
  %cmp = icmp samesign ugt i64 %j, 1
  br i1 %cmp, label %if.then, label %for.inc
if.then:
  %B.j.ptr2 = getelementptr inbounds nuw double, ptr %B, i64 %j
  %B.j2 = load double, ptr %B.j.ptr2
  %add = fadd double %sum, %B.j2
  br label %for.inc
for.inc:
  %sum2 = phi double [ %add, %if.then ], [ %sum, %for.body3 ]
  %j.next = add nuw nsw i64 %j, 1
  br label %for.cond1
for.end:
  %A.i.ptr2 = getelementptr inbounds nuw double, ptr %A, i64 %i
  store double %sum, ptr %A.i.ptr2
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end10:
  ret void
}

; CHECK: Compatible overwrites: 2
; CHECK-NOT: new: {{.*}}Stmt_for_cond1[
