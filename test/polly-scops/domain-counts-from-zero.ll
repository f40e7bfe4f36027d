; A dimension counts iterations, whatever the start and the step of the source.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, float *a) {
;   for (long i = n; i > 4; i -= 3)
;     a[i] = 0;
; }
define void @f(i64 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ %n, %entry ], [ %i.next, %for.body ]
  %i.more = icmp sgt i64 %i, 4
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  store float 0.000000e+00, ptr %a.i.ptr
  %i.next = add nsw i64 %i, -3
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /Stmt\w+\[i0\]( :| -> Mem)/
; CHECK:                      [n] -> { Stmt_for_body[i0] : i0 >= 0 and 3i0 <= -5 + n };
; CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[n - 3i0] };
