; A lone loop counts as profitable if it is large enough.
; RUN: hedra-opt %s -polly-detect-profitability-min-per-loop-insts=5 -passes='print<polly-detect>' -disable-output \
; RUN:   2>&1 | FileCheck %s
;
; CHECK: Valid Region for Scop: for.cond => for.end
; CHECK-NOT: Valid

; void f(long n, double *a) {
;   for (long i = 0; i < n; i++)
;     a[i] += 1;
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
  %add = fadd double %a.i, 1.000000e+00
  store double %add, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}
