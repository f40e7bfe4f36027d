; A test of a flag is not assumed to go either way.
; RUN: %polly %s -hedra-tidy-model -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(int n, int flag, float *a) {
;   for (int i = 0; i < n; i++) {
;     if (flag > 0)
;       for (int j = 0; j < n; j++) a[j] += 1;
;     else
;       for (int j = 0; j < n; j++) a[j + 1] *= 2;
;   }
; }
define void @f(i32 %n, i32 %flag, ptr %a) {
entry:
  br label %for.i
for.i:
  %i = phi i32 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %cmp = icmp sgt i32 %flag, 0
  br i1 %cmp, label %j.preheader, label %j2.preheader
j.preheader:
  br label %for.j
for.j:
  %j = phi i32 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp slt i32 %j, %n
  br i1 %j.more, label %j.body, label %for.inc.loopexit
j.body:
  %j.wide = zext nneg i32 %j to i64
  %a.j.ptr = getelementptr inbounds nuw float, ptr %a, i64 %j.wide
  %a.j = load float, ptr %a.j.ptr
  %add = fadd float %a.j, 1.000000e+00
  store float %add, ptr %a.j.ptr
  %j.next = add nuw nsw i32 %j, 1
  br label %for.j
j2.preheader:
  br label %for.j2
for.j2:
  %j2 = phi i32 [ %j2.next, %j2.body ], [ 0, %j2.preheader ]
  %j2.more = icmp slt i32 %j2, %n
  br i1 %j2.more, label %j2.body, label %for.inc.loopexit2
j2.body:
  %j2.wide = zext nneg i32 %j2 to i64
  %a.j2.base = getelementptr inbounds nuw float, ptr %a, i64 %j2.wide
  %a.j2.ptr = getelementptr inbounds nuw i8, ptr %a.j2.base, i64 4
  %a.j2 = load float, ptr %a.j2.ptr
  %mul = fmul float %a.j2, 2.000000e+00
  store float %mul, ptr %a.j2.ptr
  %j2.next = add nuw nsw i32 %j2, 1
  br label %for.j2
for.inc.loopexit:
  br label %i.latch
for.inc.loopexit2:
  br label %i.latch
i.latch:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED: /Assumed Context/,/Defined Behavior/
; CHECK:          Assumed Context:
; CHECK-NEXT:     [n, flag] -> {  : n > 0 }
; CHECK-NEXT:     Invalid Context:
; CHECK-NEXT:     [n, flag] -> {  : false }
; CHECK-NEXT:     Defined Behavior Context:
