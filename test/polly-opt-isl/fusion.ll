; Neighbouring nests are fused at every level.
; RUN: %polly %s -polly-reschedule=false -polly-loopfusion-greedy -polly-postopts=false \
; RUN:   -passes='polly-opt-isl,print<polly-ast>' -disable-output 2>&1 | FileCheck %s

; void f(long n, double a[restrict n][n], double b[restrict n][n]) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < n; j++)
;       a[i][j] = i;
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < n; j++)
;       b[i][j] = a[i][j];
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %j.preheader, label %i2.preheader
j.preheader:
  br label %for.j
for.j:
  %j = phi i64 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.fp = uitofp nneg i64 %i to double
  %i.times.n = mul nsw i64 %i, %n
  %a.i.row = getelementptr inbounds double, ptr %a, i64 %i.times.n
  %a.i.j.ptr = getelementptr inbounds nuw double, ptr %a.i.row, i64 %j
  store double %i.fp, ptr %a.i.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i2.preheader:
  br label %for.i2
for.i2:
  %i2 = phi i64 [ %i2.next, %i2.latch ], [ 0, %i2.preheader ]
  %i2.more = icmp slt i64 %i2, %n
  br i1 %i2.more, label %j2.preheader, label %i2.end
j2.preheader:
  br label %for.j2
for.j2:
  %j2 = phi i64 [ %j2.next, %j2.body ], [ 0, %j2.preheader ]
  %j2.more = icmp slt i64 %j2, %n
  br i1 %j2.more, label %j2.body, label %i2.latch
j2.body:
  %i2.times.n = mul nsw i64 %i2, %n
  %a.i2.row = getelementptr inbounds double, ptr %a, i64 %i2.times.n
  %a.i2.j2.ptr = getelementptr inbounds nuw double, ptr %a.i2.row, i64 %j2
  %a.i2.j2 = load double, ptr %a.i2.j2.ptr
  %i2.times.n2 = mul nsw i64 %i2, %n
  %b.i2.row = getelementptr inbounds double, ptr %b, i64 %i2.times.n2
  %b.i2.j2.ptr = getelementptr inbounds nuw double, ptr %b.i2.row, i64 %j2
  store double %a.i2.j2, ptr %b.i2.j2.ptr
  %j2.next = add nuw nsw i64 %j2, 1
  br label %for.j2
i2.latch:
  %i2.next = add nuw nsw i64 %i2, 1
  br label %for.i2
i2.end:
  ret void
}

; RECORDED: /^if/,/^else/
; CHECK:      if (1)
; CHECK:          for (int c0 = 0; c0 < n; c0 += 1)
; CHECK-NEXT:       for (int c1 = 0; c1 < n; c1 += 1) {
; CHECK-NEXT:         Stmt_j_body(c0, c1);
; CHECK-NEXT:         Stmt_j2_body(c0, c1);
; CHECK-NEXT:       }
; CHECK:      else
