; The context has the range of each parameter's type.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(short n, signed char k, float *a) {
;   for (long i = 0; i < n; i++)
;     a[i + k] = 0;
; }
define void @f(i16 signext %n, i8 signext %k, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %n.wide = sext i16 %n to i64
  %i.more = icmp slt i64 %i, %n.wide
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %k.wide = sext i8 %k to i64
  %a.i.row = getelementptr float, ptr %a, i64 %i
  %a.i.k.ptr = getelementptr float, ptr %a.i.row, i64 %k.wide
  store float 0.000000e+00, ptr %a.i.k.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /^    Context:/,/Assumed/
; CHECK:          Context:
; CHECK-NEXT:     [n, k] -> {  : -32768 <= n <= 32767 and -128 <= k <= 127 }
; CHECK-NEXT:     Assumed Context:
