; Elements may be single bytes.
; RUN: %polly %s -hedra-stride-shapes -passes='print<hedra-shapes>' -disable-output 2>&1 | FileCheck %s
;
; CHECK: store %a[*][%n] at [{0,+,1}{{[^ ]*}}<%for.i>][{0,+,1}{{[^ ]*}}<%for.j>]

; void f(long n, char *a) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < n; j++)
;       a[i * n + j] = 0;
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
  %a.i.row = getelementptr i8, ptr %a, i64 %i.times.n
  %a.i.ptr = getelementptr i8, ptr %a.i.row, i64 %j
  store i8 0, ptr %a.i.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}
