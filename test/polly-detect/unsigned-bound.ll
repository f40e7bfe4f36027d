; Unsigned comparisons can be turned off.
; RUN: %polly %s -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
; RUN: %polly %s -polly-allow-unsigned-operations=false -passes='print<polly-detect>' -disable-output 2>&1 \
; RUN:   | FileCheck %s --check-prefix=OFF
;
; CHECK: Valid Region for Scop: for.cond => for.end
; OFF: Detected Scops
; OFF-NOT: for.cond => for.end

; void f(unsigned long n, double *a) {
;   for (unsigned long i = 0; i < n; i++)
;     a[i] = 0;
; }
define void @f(i64 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp ult i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double 0.000000e+00, ptr %a.i.ptr
  %i.next = add i64 %i, 1
  br label %for.cond
for.end:
  ret void
}
