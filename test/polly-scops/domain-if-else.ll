; The two sides of a branch share the iterations, and the join gets them all back.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, float *a) {
;   for (long i = 0; i < n; i++) {
;     if (i < 10) a[i] = 1;
;     else a[i + 1] = 2;
;     a[i + 2] = 3;
;   }
; }
define void @f(i64 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %if.end ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %cmp = icmp samesign ult i64 %i, 10
  br i1 %cmp, label %if.then, label %if.else
if.then:
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  store float 1.000000e+00, ptr %a.i.ptr
  br label %if.end
if.else:
  %a.i.base = getelementptr inbounds nuw float, ptr %a, i64 %i
  %a.i.ptr2 = getelementptr inbounds nuw i8, ptr %a.i.base, i64 4
  store float 2.000000e+00, ptr %a.i.ptr2
  br label %if.end
if.end:
  %a.i.base2 = getelementptr inbounds nuw float, ptr %a, i64 %i
  %a.i.ptr3 = getelementptr inbounds nuw i8, ptr %a.i.base2, i64 8
  store float 3.000000e+00, ptr %a.i.ptr3
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /-> \{ Stmt\w+\[[^]]*\]( :| \}|;)|^ *\{ Stmt\w+\[[^]]*\]( :| \}|;)/
; CHECK:                      [n] -> { Stmt_if_then[i0] : 0 <= i0 <= 9 and i0 < n };
; CHECK:                      [n] -> { Stmt_if_else[i0] : 10 <= i0 < n };
; CHECK:                      [n] -> { Stmt_if_end[i0] : 0 <= i0 < n };
