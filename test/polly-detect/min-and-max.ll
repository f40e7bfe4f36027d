; Signed minima and maxima are affine.
; RUN: %polly %s -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
;
; CHECK: Valid Region for Scop: for.i => i.end
; CHECK-NOT: Valid

; void f(long n, long low, long high, double *a) {
;   for (long i = 0; i < n; i++)
;     for (long j = i > low ? i : low; j < (i < high ? i : high); j++)
;       a[j] += 1;
; }
define void @f(i64 %n, i64 %low, i64 %high, ptr %a) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %cmp = icmp sgt i64 %i, %low
  %choice = select i1 %cmp, i64 %i, i64 %low
  br label %for.j
for.j:
  %j = phi i64 [ %choice, %i.body ], [ %j.next, %j.body ]
  %cmp2 = icmp slt i64 %i, %high
  %choice2 = select i1 %cmp2, i64 %i, i64 %high
  %j.more = icmp slt i64 %j, %choice2
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %a.j.ptr = getelementptr inbounds double, ptr %a, i64 %j
  %a.j = load double, ptr %a.j.ptr
  %add = fadd double %a.j, 1.000000e+00
  store double %add, ptr %a.j.ptr
  %j.next = add nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}
