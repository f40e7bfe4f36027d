; A bound may be the smaller of two.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, long m, float *a) {
;   for (long i = 0; i < (n < m ? n : m); i++)
;     a[i] = 0;
; }
define void @f(i64 %n, i64 %m, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %cmp = icmp slt i64 %n, %m
  %choice = select i1 %cmp, i64 %n, i64 %m
  %i.more = icmp slt i64 %i, %choice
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
; CHECK:                      [n, m] -> { Stmt_for_body[i0] : 0 <= i0 < m and i0 < n };
