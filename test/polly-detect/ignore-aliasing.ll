; Without run-time checks, arrays that may overlap must be vouched for.
; RUN: %polly %s -polly-use-runtime-alias-checks=false -polly-ignore-aliasing -passes='print<polly-detect>' \
; RUN:   -disable-output 2>&1 | FileCheck %s
; RUN: %polly %s -polly-use-runtime-alias-checks=false -passes='print<polly-detect>' -disable-output 2>&1 \
; RUN:   | FileCheck %s --check-prefix=OFF
;
; CHECK: Valid Region for Scop: for.cond => for.end
; OFF: Detected Scops
; OFF-NOT: for.cond => for.end

; void f(long n, double *a, double *b) {
;   for (long i = 0; i < n; i++)
;     a[i] = b[i];
; }
define void @f(i64 %n, ptr %a, ptr %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %b.i.ptr = getelementptr inbounds nuw double, ptr %b, i64 %i
  %b.i = load double, ptr %b.i.ptr
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double %b.i, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}
