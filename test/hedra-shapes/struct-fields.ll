; Fields of one type are columns.
; RUN: %polly %s -hedra-stride-shapes -passes='print<hedra-shapes>' -disable-output 2>&1 | FileCheck %s
;
; CHECK: load %a[*][(2 * %n){{.*}}] at [{0,+,1}{{[^ ]*}}<%for.i>][{0,+,2}
; CHECK: store %a[*][(2 * %n){{.*}}] at [{0,+,1}{{[^ ]*}}<%for.i>][{1,+,2}

target datalayout = "e-i64:64-i128:128-n8:16:32:64"

%struct.point = type { float, float }

; struct point { float x, y; };
; void f(long n, struct point *a) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < n; j++)
;       a[i * n + j].y = a[i * n + j].x;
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
  %a.i.row = getelementptr %struct.point, ptr %a, i64 %i.times.n
  %a.i.j.ptr = getelementptr %struct.point, ptr %a.i.row, i64 %j
  %a.i.j = load float, ptr %a.i.j.ptr
  %i.times.n2 = mul nsw i64 %i, %n
  %a.i.row2 = getelementptr %struct.point, ptr %a, i64 %i.times.n2
  %a.i.j.base = getelementptr %struct.point, ptr %a.i.row2, i64 %j
  %y.ptr = getelementptr inbounds nuw i8, ptr %a.i.j.base, i64 4
  store float %a.i.j, ptr %y.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}
