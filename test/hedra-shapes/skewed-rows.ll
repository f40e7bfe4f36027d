; Of two sizes that fit, the one whose columns count upwards is taken.
; RUN: %polly %s -hedra-stride-shapes -passes='print<hedra-shapes>' -disable-output 2>&1 | FileCheck %s
;
; CHECK: store %a[*][%ld] at

; void f(long n, long ld, double a[][ld]) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < n; j++)
;       a[i + j][j + 1] = 0;
; }
define void @f(i64 %n, i64 %ld, ptr %a) {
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
  %i.plus.j = add nuw nsw i64 %i, %j
  %mul = mul nsw i64 %i.plus.j, %ld
  %a.row = getelementptr inbounds double, ptr %a, i64 %mul
  %a.j.base = getelementptr inbounds nuw double, ptr %a.row, i64 %j
  %a.j.ptr = getelementptr inbounds nuw i8, ptr %a.j.base, i64 8
  store double 0.000000e+00, ptr %a.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}
