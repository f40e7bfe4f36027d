; Full and partial strips, moved inside a loop that carries a dependence.
; RUN: %compare -polly-vectorizer=stripmine -passes=polly-opt-isl,polly-codegen -- %inputs/two-squares.c

; void f(long n, double a[restrict n][n], double b[restrict n][n]) {
;   for (long i = 0; i < n; i++)
;     for (long j = 1; j < n; j++)
;       a[i][j] = a[i][j - 1] * 0.5 + b[j][i];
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
  %j = phi i64 [ %j.next, %j.body ], [ 1, %j.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.times.n = mul nsw i64 %i, %n
  %a.i.row = getelementptr inbounds double, ptr %a, i64 %i.times.n
  %a.i.j.base = getelementptr double, ptr %a.i.row, i64 %j
  %a.i.j.ptr = getelementptr i8, ptr %a.i.j.base, i64 -8
  %a.i.j = load double, ptr %a.i.j.ptr
  %mul = fmul double %a.i.j, 5.000000e-01
  %j.times.n = mul nsw i64 %j, %n
  %b.j.row = getelementptr inbounds double, ptr %b, i64 %j.times.n
  %b.j.i.ptr = getelementptr inbounds nuw double, ptr %b.j.row, i64 %i
  %b.j.i = load double, ptr %b.j.i.ptr
  %add = fadd double %mul, %b.j.i
  %i.times.n2 = mul nsw i64 %i, %n
  %a.i.row2 = getelementptr inbounds double, ptr %a, i64 %i.times.n2
  %a.i.j.ptr2 = getelementptr inbounds nuw double, ptr %a.i.row2, i64 %j
  store double %add, ptr %a.i.j.ptr2
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}
