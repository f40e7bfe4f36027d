; A check of too many arrays dismisses the SCoP.
; RUN: %polly %s -pass-remarks-analysis=polly-scops -polly-rtc-max-arrays-per-group=2 \
; RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, float *a, float *b, float *c) {
;   for (long i = 0; i < n; i++)
;     a[i] = b[i] + c[i];
; }
define void @f(i64 %n, ptr %a, ptr %b, ptr %c) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %b.i.ptr = getelementptr inbounds nuw float, ptr %b, i64 %i
  %b.i = load float, ptr %b.i.ptr
  %c.i.ptr = getelementptr inbounds nuw float, ptr %c, i64 %i
  %c.i = load float, ptr %c.i.ptr
  %add = fadd float %b.i, %c.i
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  store float %add, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /No-aliasing|dismissed/
; CHECK:      remark: <unknown>:0:0: No-aliasing assumption:  {  : false }
; CHECK-NEXT: remark: <unknown>:0:0: SCoP ends here but was dismissed. Reason: arrays may overlap, and the check for that would be too large.
