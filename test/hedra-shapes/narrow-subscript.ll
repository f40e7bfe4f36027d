; `i * n + j` in 32 bits is widened by its nsw flags.
; RUN: %polly %s -hedra-stride-shapes -passes='print<hedra-shapes>' -disable-output 2>&1 | FileCheck %s
;
; CHECK: store %a[*][(sext i32 %n to i64)] at [{0,+,1}{{[^ ]*}}<%for.i>][{0,+,1}{{[^ ]*}}<%for.j>]

; void f(int n, float *a) {
;   for (int i = 0; i < n; i++)
;     for (int j = 0; j < n; j++)
;       a[i * n + j] = 0;
; }
define void @f(i32 %n, ptr %a) {
entry:
  br label %for.i
for.i:
  %i = phi i32 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i32 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp slt i32 %j, %n
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.times.n = mul nsw i32 %i, %n
  %add = add nsw i32 %i.times.n, %j
  %add.wide = sext i32 %add to i64
  %a.ptr = getelementptr inbounds float, ptr %a, i64 %add.wide
  store float 0.000000e+00, ptr %a.ptr
  %j.next = add nuw nsw i32 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
i.end:
  ret void
}
