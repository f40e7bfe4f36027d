; To isl, a parameter `c0` would be the counter of a generated loop.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long c0, float *a) {
;   for (long i = 0; i < c0; i++)
;     a[i] = 0;
; }
define void @f(i64 %c0, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %c0
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  store float 0.000000e+00, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /-> \{ Stmt\w+\[[^]]*\]( :| \}|;)|^ *\{ Stmt\w+\[[^]]*\]( :| \}|;)/
; CHECK:                      [c0_] -> { Stmt_for_body[i0] : 0 <= i0 < c0_ };
