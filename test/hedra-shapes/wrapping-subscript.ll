; Unsigned arithmetic may wrap, so it shows no shape across rows.
; RUN: %polly %s -hedra-stride-shapes -passes='print<hedra-shapes>' -disable-output 2>&1 | FileCheck %s
;
; CHECK: Detected Scops
; CHECK-NOT: for.cond =>

; void f(unsigned n, float *a) {
;   for (unsigned i = 0; i < n; i++)
;     for (unsigned j = 0; j < n; j++)
;       a[i * n + j] = 0;
; }
define void @f(i32 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.inc4 ]
  %i.more = icmp ult i32 %i, %n
  br i1 %i.more, label %for.cond1.preheader, label %for.end6
for.cond1.preheader:
  br label %for.cond1
for.cond1:
  %j = phi i32 [ %j.next, %for.body3 ], [ 0, %for.cond1.preheader ]
  %j.more = icmp ult i32 %j, %n
  br i1 %j.more, label %for.body3, label %for.inc4
for.body3:
  %i.times.n = mul i32 %i, %n
  %add = add i32 %i.times.n, %j
  %add.wide = zext i32 %add to i64
  %a.ptr = getelementptr inbounds nuw float, ptr %a, i64 %add.wide
  store float 0.000000e+00, ptr %a.ptr
  %j.next = add i32 %j, 1
  br label %for.cond1
for.inc4:
  %i.next = add i32 %i, 1
  br label %for.cond
for.end6:
  ret void
}
