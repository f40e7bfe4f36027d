; Products of sizes.
; RUN: %polly %s -hedra-stride-shapes -passes='print<hedra-shapes>' -disable-output 2>&1 | FileCheck %s
;
; CHECK: store %a[*][%m][%p] at [{0,+,1}{{[^ ]*}}<%for.i>][{0,+,1}{{[^ ]*}}<%for.j>]

; void f(long n, long m, long p, double *a) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < m; j++)
;       for (long k = 0; k < p; k++)
;         a[(i * m + j) * p + k] = 0;
; }
define void @f(i64 %n, i64 %m, i64 %p, ptr %a) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i64 [ %j.next, %j.latch ], [ 0, %j.preheader ]
  %j.more = icmp slt i64 %j, %m
  br i1 %j.more, label %k.preheader, label %i.latch
k.preheader:
  br label %for.k
for.k:
  %k = phi i64 [ %k.next, %k.body ], [ 0, %k.preheader ]
  %k.more = icmp slt i64 %k, %p
  br i1 %k.more, label %k.body, label %j.latch
k.body:
  %i.times.m = mul nsw i64 %i, %m
  %add = add nsw i64 %i.times.m, %j
  %mul = mul nsw i64 %add, %p
  %a.row = getelementptr double, ptr %a, i64 %mul
  %a.k.ptr = getelementptr double, ptr %a.row, i64 %k
  store double 0.000000e+00, ptr %a.k.ptr
  %k.next = add nuw nsw i64 %k, 1
  br label %for.k
j.latch:
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}
