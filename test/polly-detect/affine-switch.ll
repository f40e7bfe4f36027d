; A switch on a counter is affine.
; RUN: %polly %s -polly-allow-nonaffine-branches=false -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
;
; CHECK: Valid Region for Scop: for.i => i.end
; CHECK-NOT: Valid

; void f(long n, double *a, double *b) {
;   for (long i = 0; i < n; i++)
;     switch (i) {
;     case 0: a[i] = 1; break;
;     case 7: b[i] += 2; break;
;     }
; }
define void @f(i64 %n, ptr %a, ptr %b) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %i.body, label %i.end
i.body:
  switch i64 %i, label %i.latch [
    i64 0, label %sw.bb
    i64 7, label %sw.bb2
  ]
sw.bb:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double 1.000000e+00, ptr %a.i.ptr
  br label %i.latch
sw.bb2:
  %b.i.ptr = getelementptr inbounds nuw double, ptr %b, i64 %i
  %b.i = load double, ptr %b.i.ptr
  %add = fadd double %b.i, 2.000000e+00
  store double %add, ptr %b.i.ptr
  br label %i.latch
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}
