; With the option, nothing is checked for wrapping.
; RUN: %polly %s -polly-ignore-integer-wrapping -passes='print<polly-function-scops>' -disable-output 2>&1 \
; RUN:   | FileCheck %s

; void f(int n, unsigned k, float *a) {
;   for (int i = 0; i < n; i++)
;     a[(int)(i + k)] = 0;
; }
define void @f(i32 %n, i32 %k, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %i.plus.k = add i32 %i, %k
  %i.plus.k.wide = sext i32 %i.plus.k to i64
  %a.ptr = getelementptr inbounds float, ptr %a, i64 %i.plus.k.wide
  store float 0.000000e+00, ptr %a.ptr
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /Assumed Context/,/Defined Behavior/
; CHECK:          Assumed Context:
; CHECK-NEXT:     [n, k] -> {  :  }
; CHECK-NEXT:     Invalid Context:
; CHECK-NEXT:     [n, k] -> {  : false }
; CHECK-NEXT:     Defined Behavior Context:
