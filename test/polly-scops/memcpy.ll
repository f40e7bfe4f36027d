; A memcpy reads one run of bytes and writes another.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, int *restrict a, int *restrict b) {
;   for (long i = 0; i < n; i++)
;     __builtin_memcpy(a + 8 * i, b + i, 24);
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %add.ptr.idx = shl nsw i64 %i, 5
  %a.ptr = getelementptr inbounds nuw i8, ptr %a, i64 %add.ptr.idx
  %b.i.ptr = getelementptr inbounds nuw i32, ptr %b, i64 %i
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %a.ptr, ptr align 4 %b.i.ptr, i64 24, i1 false)
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /Access :=|-> MemRef/
; CHECK:                  MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_for_body[i0] -> MemRef_a[o0] : 32i0 <= o0 <= 23 + 32i0 };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_for_body[i0] -> MemRef_b[o0] : 4i0 <= o0 <= 23 + 4i0 };
