; A SCoP whose checks can never pass is dismissed.
; RUN: %polly %s -pass-remarks-analysis=polly-scops -passes='print<polly-function-scops>' -disable-output 2>&1 \
; RUN:   | FileCheck %s

; void f(float *a) {
;   for (long i = 0; i < 100; i++) {
;     if (i == 7) report();
;     a[i] = 0;
;   }
; }
define void @f(ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %if.end ]
  %i.more = icmp samesign ult i64 %i, 100
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %cmp = icmp eq i64 %i, 7
  br i1 %cmp, label %if.then, label %if.end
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

; RECORDED: /remark|Invalid Scop/
; CHECK:      remark: <unknown>:0:0: SCoP begins here.
; CHECK-NEXT: remark: <unknown>:0:0: No-error restriction:    {  :  }
; CHECK-NEXT: remark: <unknown>:0:0: SCoP ends here but was dismissed. Reason: nothing runs where its run-time checks would pass.
; CHECK-NEXT: Invalid Scop!
