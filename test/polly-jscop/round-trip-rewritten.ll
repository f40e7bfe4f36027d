; Passes that remove statements and move scalars into arrays need not run again.
; RUN: rm -rf %t.d && mkdir %t.d && %polly %s -polly-import-jscop-dir=%t.d \
; RUN:   -passes=polly-simplify,polly-optree,polly-delicm,polly-simplify,polly-opt-isl,polly-export-jscop \
; RUN:   -disable-output
; RUN: %polly %s -passes=polly-simplify,polly-optree,polly-delicm,polly-simplify,polly-opt-isl,polly-codegen -S -o \
; RUN:   %t.direct.ll
; RUN: %polly %s -polly-import-jscop-dir=%t.d -passes=polly-import-jscop,polly-codegen -S -o %t.imported.ll
; RUN: grep -q polly.start %t.direct.ll
; RUN: diff %t.direct.ll %t.imported.ll

; void f(long n, double a[restrict n][n], double b[restrict n][n]) {
;   for (long i = 0; i < n; i++) {
;     double t = 0;
;     for (long j = 0; j < n; j++)
;       t += b[j][i];
;     a[0][i] = t;
;   }
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.end ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.cond1.preheader, label %for.end9
for.cond1.preheader:
  br label %for.cond1
for.cond1:
  %t = phi double [ %t.next, %for.inc ], [ 0.000000e+00, %for.cond1.preheader ]
  %j = phi i64 [ %j.next, %for.inc ], [ 0, %for.cond1.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %for.inc, label %for.end
for.inc:
  %j.times.n = mul nsw i64 %j, %n
  %b.j.row = getelementptr inbounds double, ptr %b, i64 %j.times.n
  %b.j.i.ptr = getelementptr inbounds nuw double, ptr %b.j.row, i64 %i
  %b.j.i = load double, ptr %b.j.i.ptr
  %t.next = fadd double %t, %b.j.i
  %j.next = add nuw nsw i64 %j, 1
  br label %for.cond1
for.end:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double %t, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end9:
  ret void
}
