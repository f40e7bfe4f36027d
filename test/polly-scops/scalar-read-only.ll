; A value from before the SCoP is read.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, float scale, float *a) {
;   for (long i = 0; i < n; i++)
;     a[i] *= scale;
; }
define void @f(i64 %n, float %scale, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  %a.i = load float, ptr %a.i.ptr
  %mul = fmul float %a.i, %scale
  store float %mul, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /-> MemRef/
; CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[i0] };
; CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_scale[] };
; CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[i0] };
