; A product of parameters is a parameter.
; RUN: %polly %s -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
;
; CHECK: Valid Region for Scop: for.cond => for.end
; CHECK-NOT: Valid

; void f(long n, long m, double *a) {
;   for (long i = 0; i < n; i++)
;     a[n * m + i] = 0;
; }
define void @f(i64 %n, i64 %m, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %n.times.m = mul nsw i64 %n, %m
  %a.n.row = getelementptr double, ptr %a, i64 %n.times.m
  %a.n.i.ptr = getelementptr double, ptr %a.n.row, i64 %i
  store double 0.000000e+00, ptr %a.n.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}
