; Invariant integers move before the nest; floating point stays.
; RUN: hedra-opt %s -S -passes=hedra-hoist-invariants | FileCheck %s
;
; CHECK: xor i64 %n, %m
; CHECK: for.i:
; CHECK: fmul double %x, %x

; void f(long n, long m, double x, double *a) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < n; j++)
;       a[(n ^ m) + j] += x * x;
; }
define void @f(i64 %n, i64 %m, double %x, ptr %a) {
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
  %mul = fmul double %x, %x
  %xor = xor i64 %n, %m
  %a.row = getelementptr double, ptr %a, i64 %xor
  %a.j.ptr = getelementptr double, ptr %a.row, i64 %j
  %a.j = load double, ptr %a.j.ptr
  %add = fadd double %a.j, %mul
  store double %add, ptr %a.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}
