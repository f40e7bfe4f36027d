; An unsigned test of a range wraps on purpose, so it is modelled exactly.
; RUN: %polly %s -hedra-tidy-model -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(int n, float *a) {
;   for (int i = 0; i < n; i++)
;     if ((unsigned)(i - 5) > 10u) a[i] = 0;
; }
define void @f(i32 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.inc ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %i.minus.16 = add nsw i32 %i, -16
  %cmp = icmp ult i32 %i.minus.16, -11
  br i1 %cmp, label %if.then, label %for.inc
if.then:
  %i.wide = zext nneg i32 %i to i64
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i.wide
  store float 0.000000e+00, ptr %a.i.ptr
  br label %for.inc
for.inc:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /-> \{ Stmt\w+\[[^]]*\]( :| \}|;)|^ *\{ Stmt\w+\[[^]]*\]( :| \}|;)/
; CHECK:                      [n] -> { Stmt_if_then[i0] : 0 <= i0 < n and (i0 >= 16 or i0 <= 4) };
