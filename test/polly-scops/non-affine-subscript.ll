; A subscript that is not affine may touch any element.
; RUN: %polly %s -polly-allow-nonaffine -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, float *restrict a, long *restrict index) {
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
  %index.i.ptr = getelementptr inbounds nuw i64, ptr %index, i64 %i
  %index.i = load i64, ptr %index.i.ptr
  %a.ptr = getelementptr inbounds float, ptr %a, i64 %index.i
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
; CHECK-NEXT:                 [n] -> { Stmt_for_body[i0] -> MemRef_a[o0] };
