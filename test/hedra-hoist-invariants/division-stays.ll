; A division that may trap keeps its guard.
; RUN: hedra-opt %s -S -passes=hedra-hoist-invariants | FileCheck %s
;
; CHECK: for.cond:
; CHECK: sdiv

; void f(long n, long m, double *a) {
;   for (long i = 0; i < n; i++)
;     a[n / m + i] = 0;
; }
define void @f(i64 %n, i64 %m, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %div = sdiv i64 %n, %m
  %a.row = getelementptr double, ptr %a, i64 %div
  %a.i.ptr = getelementptr double, ptr %a.row, i64 %i
  store double 0.000000e+00, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}
