; A loop that tests at its end runs at least once.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, float *a) {
;   long i = 0;
;   do a[i] = 0;
;   while (++i < n);
; }
define void @f(i64 %n, ptr %a) {
entry:
  br label %do.body
do.body:
  %i = phi i64 [ 0, %entry ], [ %i.next, %do.body ]
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  store float 0.000000e+00, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  %cmp = icmp slt i64 %i.next, %n
  br i1 %cmp, label %do.body, label %do.end
do.end:
  ret void
}

; RECORDED: /-> \{ Stmt\w+\[[^]]*\]( :| \}|;)|^ *\{ Stmt\w+\[[^]]*\]( :| \}|;)/
; CHECK:                      [n] -> { Stmt_do_body[i0] : 0 <= i0 < n; Stmt_do_body[0] : n <= 0 };
