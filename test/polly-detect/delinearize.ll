; Rows of run-time length need delinearization.
; RUN: %polly %s -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
; RUN: %polly %s -polly-delinearize=false -passes='print<polly-detect>' -disable-output 2>&1 \
; RUN:   | FileCheck %s --check-prefix=OFF
;
; CHECK: Valid Region for Scop: for.cond => for.end
; OFF: Detected Scops
; OFF-NOT: for.cond => for.end

; void f(long n, double a[n][n]) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < n; j++)
;       a[i][j] = 0;
; }
define void @f(i64 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.inc5 ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.cond1.preheader, label %for.end7
for.cond1.preheader:
  br label %for.cond1
for.cond1:
  %j = phi i64 [ %j.next, %for.body3 ], [ 0, %for.cond1.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %for.body3, label %for.inc5
for.body3:
  %i.times.n = mul nsw i64 %i, %n
  %a.i.row = getelementptr inbounds double, ptr %a, i64 %i.times.n
  %a.i.j.ptr = getelementptr inbounds nuw double, ptr %a.i.row, i64 %j
  store double 0.000000e+00, ptr %a.i.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.cond1
for.inc5:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end7:
  ret void
}
