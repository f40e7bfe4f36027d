; A call writes more than the one element that an instance would get.
; RUN: %polly %s -pass-remarks-analysis=polly-mse -passes='print<polly-mse>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -passes='polly-mse,polly-codegen' -- %inputs/three-arrays.c

; void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
;   for (long i = 0; i < n; i++) __builtin_memset(A + 4 * i, 0, 24);
; }
define void @kernel(i64 %n, ptr noalias %A, ptr noalias %B, ptr noalias %C) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %add.ptr.idx = shl nsw i64 %i, 5
  %A.ptr = getelementptr inbounds nuw i8, ptr %A, i64 %add.ptr.idx
  call void @llvm.memset.p0.i64(ptr align 8 %A.ptr, i8 0, i64 24, i1 false)
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; CHECK: MemRef_A has an access that is not a load or store of one element.
; CHECK-NOT: _expanded
