; A row above is a step in the first subscript.
; RUN: %polly %s -hedra-stride-shapes -passes='print<hedra-shapes>' -disable-output 2>&1 | FileCheck %s
;
; CHECK: load %a[*][%n] at [{-1,+,1}{{[^ ]*}}<%for.i>][{0,+,1}{{[^ ]*}}<%for.j>]

; void f(long n, double *a) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < n; j++)
;       a[i * n + j] = a[i * n + j - n];
; }
define void @f(i64 %n, ptr %a) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i64 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.times.n = mul nsw i64 %i, %n
  %add = add nsw i64 %i.times.n, %j
  %sub = sub nsw i64 %add, %n
  %a.ptr = getelementptr inbounds double, ptr %a, i64 %sub
  %a.val = load double, ptr %a.ptr
  %i.times.n2 = mul nsw i64 %i, %n
  %a.i.row = getelementptr double, ptr %a, i64 %i.times.n2
  %a.i.j.ptr = getelementptr double, ptr %a.i.row, i64 %j
  store double %a.val, ptr %a.i.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}
