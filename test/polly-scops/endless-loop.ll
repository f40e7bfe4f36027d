; A loop that may step over its bound is assumed to meet it.
; RUN: %polly %s -pass-remarks-analysis=polly-scops -passes='print<polly-function-scops>' -disable-output 2>&1 \
; RUN:   | FileCheck %s

; void f(unsigned long n, float *a) {
;   for (unsigned long i = 0; i != n; i += 2)
;     a[0] += 1;
; }
define void @f(i64 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.done = icmp eq i64 %i, %n
  br i1 %i.done, label %for.end, label %for.body
for.body:
  %a.val = load float, ptr %a
  %add = fadd float %a.val, 1.000000e+00
  store float %add, ptr %a
  %i.next = add i64 %i, 2
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /Finite/
; CHECK:      remark: <unknown>:0:0: Finite loop restriction: [n] -> {  : (1 + n) mod 2 = 0 or ((n) mod 2 = 0 and n <= -2) }
