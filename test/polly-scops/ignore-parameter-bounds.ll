; With the option, the context is empty of bounds.
; RUN: %polly %s -polly-ignore-parameter-bounds -passes='print<polly-function-scops>' -disable-output 2>&1 \
; RUN:   | FileCheck %s

; void f(short n, float *a) {
;   for (long i = 0; i < n; i++)
;     a[i] = 0;
; }
define void @f(i16 signext %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %n.wide = sext i16 %n to i64
  %i.more = icmp slt i64 %i, %n.wide
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  store float 0.000000e+00, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /^    Context:/,/Assumed/
; CHECK:          Context:
; CHECK-NEXT:     [n] -> {  :  }
; CHECK-NEXT:     Assumed Context:
