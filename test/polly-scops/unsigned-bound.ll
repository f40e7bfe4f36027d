; An unsigned bound is assumed to be below the sign bit.
; RUN: %polly %s -pass-remarks-analysis=polly-scops -passes='print<polly-function-scops>' -disable-output 2>&1 \
; RUN:   | FileCheck %s

; void f(unsigned long n, float *a) {
;   for (unsigned long i = 0; i < n; i++)
;     a[0] += 1;
; }
define void @f(i64 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp ult i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.val = load float, ptr %a
  %add = fadd float %a.val, 1.000000e+00
  store float %add, ptr %a
  %i.next = add i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /Signed-unsigned/
; CHECK:      remark: <unknown>:0:0: Signed-unsigned restriction: [n] -> {  : n < 0 }
