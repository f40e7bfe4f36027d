; A bound in memory is loaded once, and is a parameter. The parameter of an unnamed load is named after its array.
; RUN: %polly %s -polly-invariant-load-hoisting -passes='print<polly-function-scops>' -disable-output 2>&1 \
; RUN:   | FileCheck %s

; void f(long *restrict n, float *restrict a) {
;   for (long i = 0; i < *n; i++)
;     a[i] = 0;
; }
define void @f(ptr noalias %n, ptr noalias %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %0 = load i64, ptr %n
  %i.more = icmp slt i64 %i, %0
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  store float 0.000000e+00, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /Invariant Acc|-> MemRef|Execution|^ +p\d/
; CHECK:          Invariant Accesses: {
; CHECK:                      [p_0_loaded_from_n] -> { Stmt_for_cond[i0] -> MemRef_n[0] };
; CHECK-NEXT:             Execution Context: [p_0_loaded_from_n] -> {  :  }
; CHECK:          p0: %0
; CHECK:                      [p_0_loaded_from_n] -> { Stmt_for_body[i0] -> MemRef_a[i0] };
