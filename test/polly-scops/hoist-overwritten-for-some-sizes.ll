; A bound that only some runs overwrite is assumed not to be.
; RUN: %polly %s -polly-invariant-load-hoisting -pass-remarks-analysis=polly-scops \
; RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long k, long *a) {
;   for (long i = 0; i < a[0]; i++)
;     a[i + k] = 0;
; }
define void @f(i64 %k, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %a.val = load i64, ptr %a
  %i.more = icmp slt i64 %i, %a.val
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.row = getelementptr i64, ptr %a, i64 %i
  %a.i.k.ptr = getelementptr i64, ptr %a.i.row, i64 %k
  store i64 0, ptr %a.i.k.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /Invariant load/
; CHECK:      remark: <unknown>:0:0: Invariant load restriction:  [a_val, k] -> {  : -a_val < k <= 0 }
