; One statement for the block.
; RUN: %polly %s -polly-stmt-granularity=bb -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, float *restrict a, float *restrict b, float *restrict c) {
;   for (long i = 0; i < n; i++) {
;     a[i] = 1;
;     b[i] = c[i];
;   }
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b, ptr noalias %c) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  store float 1.000000e+00, ptr %a.i.ptr
  %c.i.ptr = getelementptr inbounds nuw float, ptr %c, i64 %i
  %c.i = load float, ptr %c.i.ptr
  %b.i.ptr = getelementptr inbounds nuw float, ptr %b, i64 %i
  store float %c.i, ptr %b.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /-> MemRef/
; CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[i0] };
; CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_c[i0] };
; CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_b[i0] };
