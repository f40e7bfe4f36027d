; Control flow that depends on data is one statement, whose conditional store may not happen.
; RUN: %polly %s -polly-print-instructions -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, float *restrict a, float *restrict b) {
;   for (long i = 0; i < n; i++)
;     if (a[i] > 0) b[i] = 1;
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.inc ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  %a.i = load float, ptr %a.i.ptr
  %cmp = fcmp ogt float %a.i, 0.000000e+00
  br i1 %cmp, label %if.then, label %for.inc
if.then:
  %b.i.ptr = getelementptr inbounds nuw float, ptr %b, i64 %i
  store float 1.000000e+00, ptr %b.i.ptr
  br label %for.inc
for.inc:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /Statements \{/,/^    \}/
; CHECK:          Statements {
; CHECK-NEXT:         Stmt_for_body__TO__for_inc
; CHECK-NEXT:             Domain :=
; CHECK-NEXT:                 [n] -> { Stmt_for_body__TO__for_inc[i0] : 0 <= i0 < n };
; CHECK-NEXT:             Schedule :=
; CHECK-NEXT:                 [n] -> { Stmt_for_body__TO__for_inc[i0] -> [i0] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_for_body__TO__for_inc[i0] -> MemRef_a[i0] };
; CHECK-NEXT:             MayWriteAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_for_body__TO__for_inc[i0] -> MemRef_b[i0] };
; CHECK-NEXT:             Instructions {
; CHECK-NEXT:                   %a.i = load float, ptr %a.i.ptr, align 4
; CHECK-NEXT:                   %cmp = fcmp ogt float %a.i, 0.000000e+00
; CHECK-NEXT:             }
; CHECK-NEXT:     }
