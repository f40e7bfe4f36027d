; A truncated value is assumed to fit.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, float *a) {
;   for (long i = 0; i < (short)n; i++)
;     a[i] = 0;
; }
define void @f(i64 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %sext = shl i64 %n, 48
  %conv = ashr exact i64 %sext, 48
  %i.more = icmp slt i64 %i, %conv
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  store float 0.000000e+00, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /Assumed Context/,/Defined Behavior/
; CHECK:          Assumed Context:
; CHECK-NEXT:     [n] -> {  :  }
; CHECK-NEXT:     Invalid Context:
; CHECK-NEXT:     [n] -> {  : n <= -32769 or n >= 32768 }
; CHECK-NEXT:     Defined Behavior Context:
