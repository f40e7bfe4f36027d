; A spent budget dismisses the SCoP, with the reason.
; RUN: %polly %s -pass-remarks-analysis=polly-scops -polly-analysis-computeout=5 -passes='print<polly-function-scops>' \
; RUN:   -disable-output 2>&1 | FileCheck %s

; void f(long n, float *restrict a, float *restrict b) {
;   for (long i = 0; i < n; i++)
;     a[i] = b[i];
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %b.i.ptr = getelementptr inbounds nuw float, ptr %b, i64 %i
  %b.i = load float, ptr %b.i.ptr
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  store float %b.i, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /remark|Invalid Scop/
; CHECK:      remark: <unknown>:0:0: SCoP begins here.
; CHECK-NEXT: remark: <unknown>:0:0: Low complexity assumption:   {  : false }
; CHECK-NEXT: remark: <unknown>:0:0: SCoP ends here but was dismissed. Reason: the budget of isl operations is spent.
; CHECK-NEXT: Invalid Scop!
