; Regions are chosen by the name of their entry.
; RUN: %polly %s -polly-only-region=r.j -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
;
; CHECK: Valid Region for Scop: for.j =>
; CHECK-NOT: Valid

; void f(long n, double a[][64]) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < n; j++)
;       a[i][j] = 0;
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
  %a.i.row = getelementptr inbounds nuw [64 x double], ptr %a, i64 %i
  %a.i.j.ptr = getelementptr inbounds nuw double, ptr %a.i.row, i64 %j
  store double 0.000000e+00, ptr %a.i.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}
