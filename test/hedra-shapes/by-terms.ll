; Polly's defaults use LLVM's delinearization.
; RUN: %polly %s -passes='print<hedra-shapes>' -disable-output 2>&1 | FileCheck %s
;
; CHECK: store %a[*][%n] at [{0,+,1}{{[^ ]*}}<%for.j>][{0,+,1}{{[^ ]*}}<%for.i>]

; void f(long n, double a[][n]) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < n; j++)
;       a[j][i] = 0;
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
  %j.times.n = mul nsw i64 %j, %n
  %a.j.row = getelementptr inbounds double, ptr %a, i64 %j.times.n
  %a.j.i.ptr = getelementptr inbounds nuw double, ptr %a.j.row, i64 %i
  store double 0.000000e+00, ptr %a.j.i.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}
