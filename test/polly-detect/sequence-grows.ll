; Loops that follow one another are put together in one region.
; RUN: %polly %s -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
;
; CHECK: Valid Region for Scop: for.i => i2.end
; CHECK-NOT: Valid

; void f(long n, double *a, double *b) {
;   for (long i = 0; i < n; i++)
;     a[i] = 0;
;   for (long i = 0; i < n; i++)
;     b[i] = a[i];
; }
define void @f(i64 %n, ptr %a, ptr %b) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %i.body, label %i2.preheader
i.body:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double 0.000000e+00, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i2.preheader:
  br label %for.i2
for.i2:
  %i2 = phi i64 [ %i2.next, %i2.body ], [ 0, %i2.preheader ]
  %i2.more = icmp slt i64 %i2, %n
  br i1 %i2.more, label %i2.body, label %i2.end
i2.body:
  %a.i2.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i2
  %a.i2 = load double, ptr %a.i2.ptr
  %b.i2.ptr = getelementptr inbounds nuw double, ptr %b, i64 %i2
  store double %a.i2, ptr %b.i2.ptr
  %i2.next = add nuw nsw i64 %i2, 1
  br label %for.i2
i2.end:
  ret void
}
