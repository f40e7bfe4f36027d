; A call that may read anything reads every array.
; RUN: %polly %s -polly-allow-modref-calls -polly-stmt-granularity=bb -passes='print<polly-function-scops>' \
; RUN:   -disable-output 2>&1 | FileCheck %s

; __attribute__((pure)) float peek(long);
; void f(long n, float *restrict a, float *restrict b) {
;   long i = 0;
;   do a[i] = b[i] + peek(i);
;   while (++i < n);
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %do.body
do.body:
  %i = phi i64 [ 0, %entry ], [ %i.next, %do.body ]
  %b.i.ptr = getelementptr inbounds nuw float, ptr %b, i64 %i
  %b.i = load float, ptr %b.i.ptr
  %peek = call float @peek(i64 %i)
  %add = fadd float %b.i, %peek
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  store float %add, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  %cmp = icmp slt i64 %i.next, %n
  br i1 %cmp, label %do.body, label %do.end
do.end:
  ret void
}

declare float @peek(i64) nounwind willreturn memory(read)

; RECORDED: /Access :=|-> MemRef/
; CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_do_body[i0] -> MemRef_b[i0] };
; CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_do_body[i0] -> MemRef_a[i0] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_do_body[i0] -> MemRef_b[o0] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_do_body[i0] -> MemRef_a[o0] };
