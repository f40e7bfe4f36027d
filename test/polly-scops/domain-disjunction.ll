; A disjunction gives a domain two pieces.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, float *a) {
;   for (long i = 0; i < n; i++)
;     if ((i < 3) | (i > n - 3)) a[i] = 0;
; }
define void @f(i64 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.inc ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %cmp = icmp samesign ult i64 %i, 3
  %n.minus.3 = add nsw i64 %n, -3
  %cmp2 = icmp sgt i64 %i, %n.minus.3
  %or = or i1 %cmp, %cmp2
  br i1 %or, label %if.then, label %for.inc
if.then:
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  store float 0.000000e+00, ptr %a.i.ptr
  br label %for.inc
for.inc:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /-> \{ Stmt\w+\[[^]]*\]( :| \}|;)|^ *\{ Stmt\w+\[[^]]*\]( :| \}|;)/
; CHECK:                      [n] -> { Stmt_if_then[i0] : 0 <= i0 < n and (i0 <= 2 or i0 >= -2 + n) };
