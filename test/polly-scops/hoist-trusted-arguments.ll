; Nor does one through an argument, if those are trusted.
; RUN: %polly %s -polly-invariant-load-hoisting -polly-allow-dereference-of-all-function-parameters \
; RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, float *restrict a, float *restrict b) {
;   for (long i = 0; i < n; i++)
;     if (i >= 10) a[i] = *b;
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.inc ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %cmp = icmp samesign ugt i64 %i, 9
  br i1 %cmp, label %if.then, label %for.inc
if.then:
  %b.val = load float, ptr %b
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  store float %b.val, ptr %a.i.ptr
  br label %for.inc
for.inc:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /Invariant Accesses/,/^    \}/
; CHECK:          Invariant Accesses: {
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_if_then[i0] -> MemRef_b[0] };
; CHECK-NEXT:             Execution Context: [n] -> {  :  }
; CHECK-NEXT:     }
