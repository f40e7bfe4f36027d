; A product of a counter and a parameter is not affine, so both dimensions stay.
; RUN: %polly %s -passes='print<polly-flatten-schedule>' -disable-output 2>&1 | FileCheck %s

; void f(long n, double a[restrict n][n], double b[restrict n][n]) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < n; j++)
;       a[i][j] += b[j][i];
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i64 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %j.times.n = mul nsw i64 %j, %n
  %b.j.row = getelementptr inbounds double, ptr %b, i64 %j.times.n
  %b.j.i.ptr = getelementptr inbounds nuw double, ptr %b.j.row, i64 %i
  %b.j.i = load double, ptr %b.j.i.ptr
  %i.times.n = mul nsw i64 %i, %n
  %a.i.row = getelementptr inbounds double, ptr %a, i64 %i.times.n
  %a.i.j.ptr = getelementptr inbounds nuw double, ptr %a.i.row, i64 %j
  %a.i.j = load double, ptr %a.i.j.ptr
  %add = fadd double %a.i.j, %b.j.i
  store double %add, ptr %a.i.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED: /after/,/^}/
; CHECK:      Schedule after flattening {
; CHECK-NEXT:     [n] -> { Stmt_j_body[i0, i1] -> [i0, i1] }
; CHECK-NEXT: }
