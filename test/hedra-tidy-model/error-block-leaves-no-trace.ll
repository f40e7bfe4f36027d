; The check for an error block leaves no bound in the domains.
; RUN: %polly %s -hedra-tidy-model -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(int n, int limit, float *a) {
;   for (int i = 0; i < n; i++) {
;     if (i >= limit) report();
;     else a[i] = 0;
;   }
; }
define void @f(i32 %n, i32 %limit, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.inc ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %cmp.not = icmp slt i32 %i, %limit
  br i1 %cmp.not, label %if.else, label %if.then
if.then:
  call void @report()
  br label %for.inc
if.else:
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

declare void @report()

; RECORDED: /-> \{ Stmt\w+\[[^]]*\]( :| \}|;)|^ *\{ Stmt\w+\[[^]]*\]( :| \}|;)/
; CHECK:                      [n, limit] -> { Stmt_if_else[i0] : 0 <= i0 < n };
