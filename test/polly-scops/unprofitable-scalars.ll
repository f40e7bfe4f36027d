; If statements that write scalars do not count, this nest has too few loops left.
; RUN: %polly %s -pass-remarks-analysis=polly-scops -polly-process-unprofitable=false -polly-unprofitable-scalar-accs \
; RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; float f(long n, float *a) {
;   float sum = 0;
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < n; j++) a[j] = sum += a[j];
;   return sum;
; }
define float @f(i64 %n, ptr %a) {
entry:
  br label %for.i
for.i:
  %sum = phi float [ 0.000000e+00, %entry ], [ %sum2, %i.latch ]
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %sum2 = phi float [ %sum2.next, %j.body ], [ %sum, %j.preheader ]
  %j = phi i64 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %a.j.ptr = getelementptr inbounds nuw float, ptr %a, i64 %j
  %a.j = load float, ptr %a.j.ptr
  %sum2.next = fadd float %sum2, %a.j
  %a.j.ptr2 = getelementptr inbounds nuw float, ptr %a, i64 %j
  store float %sum2.next, ptr %a.j.ptr2
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret float %sum
}

; RECORDED: /remark|Invalid Scop/
; CHECK:      remark: <unknown>:0:0: SCoP begins here.
; CHECK-NEXT: remark: <unknown>:0:0: Profitable assumption:   {  : false }
; CHECK-NEXT: remark: <unknown>:0:0: SCoP ends here but was dismissed. Reason: it has too few loops to gain from optimization.
; CHECK-NEXT: Invalid Scop!
