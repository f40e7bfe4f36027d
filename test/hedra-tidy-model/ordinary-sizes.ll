; Sizes at which the loops do not run are left to the original code.
; RUN: %polly %s -hedra-tidy-model -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(int n, int m, float a[n][m]) {
;   for (int i = 0; i < n; i++)
;     for (int j = 1; j < m - 1; j++) a[i][j] = 0;
; }
define void @f(i32 %n, i32 %m, ptr %a) {
entry:
  %m.wide = zext i32 %m to i64
  br label %for.i
for.i:
  %i = phi i32 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i32 [ %j.next, %j.body ], [ 1, %j.preheader ]
  %m.minus.1 = add nsw i32 %m, -1
  %j.more = icmp slt i32 %j, %m.minus.1
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.wide = zext nneg i32 %i to i64
  %i.times.m = mul nuw nsw i64 %i.wide, %m.wide
  %a.i.row = getelementptr inbounds nuw float, ptr %a, i64 %i.times.m
  %j.wide = zext nneg i32 %j to i64
  %a.i.j.ptr = getelementptr inbounds nuw float, ptr %a.i.row, i64 %j.wide
  store float 0.000000e+00, ptr %a.i.j.ptr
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
; CHECK-NEXT:     [n, m] -> {  : n > 0 and m >= 3 }
; CHECK-NEXT:     Invalid Context:
; CHECK-NEXT:     [n, m] -> {  : false }
; CHECK-NEXT:     Defined Behavior Context:
