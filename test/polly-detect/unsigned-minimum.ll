; An unsigned minimum of a counter is affine where nothing is negative.
; RUN: %polly %s -hedra-unsigned-extrema -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
; RUN: %polly %s -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s --check-prefix=OFF
;
; CHECK: Valid Region for Scop: for.cond => for.end
; OFF: Detected Scops
; OFF-NOT: for.cond => for.end

; void f(unsigned long n, unsigned long m, double *a) {
;   for (unsigned long i = 0; i < n; i++)
;     for (unsigned long j = 0; j < (i < m ? i : m); j++)
;       a[j] += 1;
; }
define void @f(i64 %n, i64 %m, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.inc5 ]
  %i.more = icmp ult i64 %i, %n
  br i1 %i.more, label %for.cond1.preheader, label %for.end7
for.cond1.preheader:
  br label %for.cond1
for.cond1:
  %j = phi i64 [ %j.next, %for.body4 ], [ 0, %for.cond1.preheader ]
  %cmp = icmp ult i64 %i, %m
  %choice = select i1 %cmp, i64 %i, i64 %m
  %j.more = icmp ult i64 %j, %choice
  br i1 %j.more, label %for.body4, label %for.inc5
for.body4:
  %a.j.ptr = getelementptr inbounds nuw double, ptr %a, i64 %j
  %a.j = load double, ptr %a.j.ptr
  %add = fadd double %a.j, 1.000000e+00
  store double %add, ptr %a.j.ptr
  %j.next = add i64 %j, 1
  br label %for.cond1
for.inc5:
  %i.next = add i64 %i, 1
  br label %for.cond
for.end7:
  ret void
}
