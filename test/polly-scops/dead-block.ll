; A block that cannot run is no statement.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, float *a) {
;   for (long i = 0; i < n; i++) {
;     a[i] = 1;
;     if (i > n + 2) a[0] = 7;
;   }
; }
define void @f(i64 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.inc ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  store float 1.000000e+00, ptr %a.i.ptr
  %n.plus.2 = add nsw i64 %n, 2
  %cmp = icmp sgt i64 %i, %n.plus.2
  br i1 %cmp, label %if.then, label %for.inc
if.then:
  store float 7.000000e+00, ptr %a
  br label %for.inc
for.inc:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /-> \{ Stmt\w+\[[^]]*\]( :| \}|;)|^ *\{ Stmt\w+\[[^]]*\]( :| \}|;)/
; CHECK:                      [n] -> { Stmt_for_body[i0] : 0 <= i0 < n };
