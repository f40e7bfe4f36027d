; What is known of a non-affine subscript bounds it.
; RUN: %polly %s -polly-allow-nonaffine -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, float *restrict a, unsigned char *restrict index) {
;   for (long i = 0; i < n; i++)
;     a[index[i]] = 0;
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %index) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %index.i.ptr = getelementptr inbounds nuw i8, ptr %index, i64 %i
  %index.i = load i8, ptr %index.i.ptr
  %index.i.wide = zext i8 %index.i to i64
  %a.ptr = getelementptr inbounds nuw float, ptr %a, i64 %index.i.wide
  store float 0.000000e+00, ptr %a.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /Access :=|-> MemRef/
; CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_for_body[i0] -> MemRef_index[i0] };
; CHECK-NEXT:             MayWriteAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_for_body[i0] -> MemRef_a[o0] : 0 <= o0 <= 255 };
