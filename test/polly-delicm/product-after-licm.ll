; What LICM made of a matrix product is undone.
; RUN: %polly %s -passes='loop-mssa(loop-rotate,licm),print<polly-delicm>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -passes='loop-mssa(loop-rotate,licm),polly-delicm,polly-simplify,polly-opt-isl,polly-codegen' \
; RUN:   -- %inputs/three-arrays.c

; void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < n; j++)
;       for (long k = 0; k < n; k++) C[12 * i + j] += A[12 * i + k] * B[12 * k + j];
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
  %j = phi i64 [ %j.next, %j.latch ], [ 0, %j.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %k.preheader, label %i.latch
k.preheader:
  br label %for.k
for.k:
  %k = phi i64 [ %k.next, %k.body ], [ 0, %k.preheader ]
  %k.more = icmp slt i64 %k, %n
  br i1 %k.more, label %k.body, label %j.latch
k.body:
  %offset = mul nuw nsw i64 %i, 96
  %A.offset.row = getelementptr inbounds nuw i8, ptr %A, i64 %offset
  %A.offset.k.ptr = getelementptr inbounds nuw double, ptr %A.offset.row, i64 %k
  %A.offset.k = load double, ptr %A.offset.k.ptr
  %offset2 = mul nuw nsw i64 %k, 96
  %B.offset2.row = getelementptr inbounds nuw i8, ptr %B, i64 %offset2
  %B.offset2.j.ptr = getelementptr inbounds nuw double, ptr %B.offset2.row, i64 %j
  %B.offset2.j = load double, ptr %B.offset2.j.ptr
  %mul = fmul double %A.offset.k, %B.offset2.j
  %offset3 = mul nuw nsw i64 %i, 96
  %C.offset3.row = getelementptr inbounds nuw i8, ptr %C, i64 %offset3
  %C.offset3.j.ptr = getelementptr inbounds nuw double, ptr %C.offset3.row, i64 %j
  %C.offset3.j = load double, ptr %C.offset3.j.ptr
  %add = fadd double %C.offset3.j, %mul
  store double %add, ptr %C.offset3.j.ptr
  %k.next = add nuw nsw i64 %k, 1
  br label %for.k
j.latch:
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; CHECK: Overwrites mapped to:  1
; CHECK: new: {{.*}}[i0, i1, i2] -> MemRef_C[12i0 + i1]
