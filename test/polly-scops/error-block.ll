; A conditional call is assumed not to run, and has no statement.
; RUN: %polly %s -pass-remarks-analysis=polly-scops -passes='print<polly-function-scops>' -disable-output 2>&1 \
; RUN:   | FileCheck %s

; void f(long n, long limit, float *a) {
;   for (long i = 0; i < n; i++) {
;     if (i >= limit) report();
;     a[i] = 0;
;   }
; }
define void @f(i64 %n, i64 %limit, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %if.end ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %cmp.not = icmp slt i64 %i, %limit
  br i1 %cmp.not, label %if.end, label %if.then
if.then:
  call void @report()
  br label %if.end
if.end:
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  store float 0.000000e+00, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

declare void @report()

; RECORDED: /No-error|^\s+Stmt/
; CHECK:      remark: <unknown>:0:0: No-error restriction:    [n, limit] -> {  : n > 0 and limit < n }
; CHECK:              Stmt_if_end
