; A call that touches no memory is an operation like any other.
; RUN: %polly %s -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
;
; CHECK: Valid Region for Scop: for.cond => for.end
; CHECK-NOT: Valid

; __attribute__((const)) double square(double);
; void f(long n, double *a) {
;   for (long i = 0; i < n; i++)
;     a[i] = square(a[i]);
; }
define void @f(i64 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  %a.i = load double, ptr %a.i.ptr
  %square = call double @square(double %a.i)
  %a.i.ptr2 = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double %square, ptr %a.i.ptr2
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

declare double @square(double) nounwind willreturn memory(none)
