; A load of an element that the SCoP writes stays where it is.
; RUN: %polly %s -polly-invariant-load-hoisting -passes='print<polly-function-scops>' -disable-output 2>&1 \
; RUN:   | FileCheck %s

; void f(long n, float *a) {
;   for (long i = 0; i < n; i++)
;     a[i] = a[3];
; }
define void @f(i64 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.ptr = getelementptr inbounds nuw i8, ptr %a, i64 12
  %a.val = load float, ptr %a.ptr
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  store float %a.val, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /Invariant Acc|Execution|-> MemRef/
; CHECK:          Invariant Accesses: {
; CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[3] };
; CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[i0] };
