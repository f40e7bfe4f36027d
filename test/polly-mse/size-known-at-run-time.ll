; The new array is sized by the parameters.
; RUN: %polly %s -passes='print<polly-mse>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -passes='polly-mse,polly-opt-isl,polly-codegen' -- %inputs/three-arrays.c

; void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
;   for (long i = 0; i < n; i++) {
;     for (long j = 0; j < 6; j++) B[j] = C[i] * j;
;     A[i] = B[2] + B[5];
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
  %j = phi i64 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp samesign ult i64 %j, 6
  br i1 %j.more, label %j.body, label %j.end
j.body:
  %C.i.ptr = getelementptr inbounds nuw double, ptr %C, i64 %i
  %C.i = load double, ptr %C.i.ptr
  %j.fp = uitofp nneg i64 %j to double
  %mul = fmul double %C.i, %j.fp
  %B.j.ptr = getelementptr inbounds nuw double, ptr %B, i64 %j
  store double %mul, ptr %B.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
j.end:
  %B.ptr = getelementptr inbounds nuw i8, ptr %B, i64 16
  %B.val = load double, ptr %B.ptr
  %B.ptr2 = getelementptr inbounds nuw i8, ptr %B, i64 40
  %B.val2 = load double, ptr %B.ptr2
  %add = fadd double %B.val, %B.val2
  %A.i.ptr = getelementptr inbounds nuw double, ptr %A, i64 %i
  store double %add, ptr %A.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; CHECK: MemRef_B_Stmt_j_body_expanded[{{.*}}(n){{.*}}][6];
