; The loops inside a rejected one get their turn, and what it computes is a parameter there.
; RUN: %polly %s -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
;
; CHECK: Valid Region for Scop: for.j =>
; CHECK-NOT: Valid

; void f(long n, long *starts, double *a) {
;   for (long i = 0; i < n; i++) {
;     long start = starts[i];
;     for (long j = 0; j < n; j++)
;       a[start + j] = 0;
;   }
; }
define void @f(i64 %n, ptr %starts, ptr %a) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %starts.i.ptr = getelementptr inbounds nuw i64, ptr %starts, i64 %i
  %starts.i = load i64, ptr %starts.i.ptr
  br label %for.j
for.j:
  %j = phi i64 [ 0, %i.body ], [ %j.next, %j.body ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %a.row = getelementptr double, ptr %a, i64 %starts.i
  %a.j.ptr = getelementptr double, ptr %a.row, i64 %j
  store double 0.000000e+00, ptr %a.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}
