; Every statement in the inner loop writes a scalar.
; RUN: hedra-opt %s -passes='polly-prune-unprofitable,print<polly-dependences>' -pass-remarks-missed=polly-prune \
; RUN:   -disable-output 2>&1 | FileCheck %s

; void f(long n, double a[restrict n][n], double b[restrict n][n]) {
;   for (long i = 0; i < n; i++) {
;     double t = 0;
;     for (long j = 0; j < n; j++)
;       t += b[i][j];
;     a[i][0] = t;
;   }
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %j.end ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %t = phi double [ %t.next, %j.body ], [ 0.000000e+00, %j.preheader ]
  %j = phi i64 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %j.end
j.body:
  %i.times.n = mul nsw i64 %i, %n
  %b.i.row = getelementptr inbounds double, ptr %b, i64 %i.times.n
  %b.i.j.ptr = getelementptr inbounds nuw double, ptr %b.i.row, i64 %j
  %b.i.j = load double, ptr %b.i.j.ptr
  %t.next = fadd double %t, %b.i.j
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
j.end:
  %i.times.n2 = mul nsw i64 %i, %n
  %a.ptr = getelementptr inbounds double, ptr %a, i64 %i.times.n2
  store double %t, ptr %a.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; CHECK: SCoP left as it is: writes to scalars
; CHECK-NOT: RAW
