; A loop that runs only for large sizes does not exclude the smaller ones.
; RUN: %polly %s -hedra-tidy-model -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(int n, float *a) {
;   for (int i = 0; i < n; i++) {
;     a[i] += 1;
;     for (int j = 100; j < i; j++) a[j] *= 2;
;   }
; }
define void @f(i32 %n, ptr %a) {
entry:
  br label %for.i
for.i:
  %i = phi i32 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %i.wide = zext nneg i32 %i to i64
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i.wide
  %a.i = load float, ptr %a.i.ptr
  %add = fadd float %a.i, 1.000000e+00
  store float %add, ptr %a.i.ptr
  br label %for.j
for.j:
  %j = phi i32 [ 100, %i.body ], [ %j.next, %j.body ]
  %j.more = icmp samesign ult i32 %j, %i
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %j.wide = zext nneg i32 %j to i64
  %a.j.ptr = getelementptr inbounds nuw float, ptr %a, i64 %j.wide
  %a.j = load float, ptr %a.j.ptr
  %mul = fmul float %a.j, 2.000000e+00
  store float %mul, ptr %a.j.ptr
  %j.next = add nuw nsw i32 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED: /Assumed Context/,/Defined Behavior/
; CHECK:          Assumed Context:
; CHECK-NEXT:     [n] -> {  : n > 0 }
; CHECK-NEXT:     Invalid Context:
; CHECK-NEXT:     [n] -> {  : false }
; CHECK-NEXT:     Defined Behavior Context:
