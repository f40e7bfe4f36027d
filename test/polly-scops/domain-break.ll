; A loop ends at the first iteration that takes any exit.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, long m, float *a) {
;   for (long i = 0; i < n; i++) {
;     a[i] = 0;
;     if (i >= m) break;
;     a[i + 1] = 1;
;   }
; }
define void @f(i64 %n, i64 %m, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %if.end ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  store float 0.000000e+00, ptr %a.i.ptr
  %cmp.not = icmp slt i64 %i, %m
  br i1 %cmp.not, label %if.end, label %for.end
if.end:
  %a.i.base = getelementptr inbounds nuw float, ptr %a, i64 %i
  %a.i.ptr2 = getelementptr inbounds nuw i8, ptr %a.i.base, i64 4
  store float 1.000000e+00, ptr %a.i.ptr2
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /-> \{ Stmt\w+\[[^]]*\]( :| \}|;)|^ *\{ Stmt\w+\[[^]]*\]( :| \}|;)/
; CHECK:                      [n, m] -> { Stmt_for_body[i0] : 0 <= i0 <= m and i0 < n; Stmt_for_body[0] : n > 0 and m < 0 };
; CHECK:                      [n, m] -> { Stmt_if_end[i0] : 0 <= i0 < m and i0 < n };
