; A signed division rounds towards zero.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, float *a) {
;   for (long i = -9; i < n / 4; i++)
;     a[i] = 0;
; }
define void @f(i64 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ -9, %entry ], [ %i.next, %for.body ]
  %div = sdiv i64 %n, 4
  %i.more = icmp slt i64 %i, %div
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds float, ptr %a, i64 %i
  store float 0.000000e+00, ptr %a.i.ptr
  %i.next = add nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /-> \{ Stmt\w+\[[^]]*\]( :| \}|;)|^ *\{ Stmt\w+\[[^]]*\]( :| \}|;)/
; CHECK:                      [n] -> { Stmt_for_body[i0] : i0 >= 0 and 4i0 <= 35 + n and (n < 0 or (n >= 0 and 4i0 <= 32 + n)) };
