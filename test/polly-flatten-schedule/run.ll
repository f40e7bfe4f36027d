; The flat schedule runs everything in the old order.
; RUN: %compare -passes=polly-flatten-schedule,polly-codegen -- %inputs/two-squares.c

; void f(long n, double a[restrict n][n], double b[restrict n][n]) {
;   for (long i = 0; i < n; i++) {
;     a[i][0] = b[i][1];
;     for (long j = 1; j < 4; j++)
;       a[i][j] += a[i][j - 1];
;   }
;   for (long i = 0; i < n; i++)
;     b[i][0] = a[n - 1 - i][3];
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %i.body, label %i2.preheader
i.body:
  %i.times.n = mul nsw i64 %i, %n
  %b.i.row = getelementptr inbounds double, ptr %b, i64 %i.times.n
  %b.i.ptr = getelementptr inbounds nuw i8, ptr %b.i.row, i64 8
  %b.i = load double, ptr %b.i.ptr
  %i.times.n2 = mul nsw i64 %i, %n
  %a.ptr = getelementptr inbounds double, ptr %a, i64 %i.times.n2
  store double %b.i, ptr %a.ptr
  br label %for.j
for.j:
  %j = phi i64 [ 1, %i.body ], [ %j.next, %j.body ]
  %j.more = icmp samesign ult i64 %j, 4
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.times.n3 = mul nsw i64 %i, %n
  %a.i.row = getelementptr inbounds double, ptr %a, i64 %i.times.n3
  %a.i.j.base = getelementptr double, ptr %a.i.row, i64 %j
  %a.i.j.ptr = getelementptr i8, ptr %a.i.j.base, i64 -8
  %a.i.j = load double, ptr %a.i.j.ptr
  %i.times.n4 = mul nsw i64 %i, %n
  %a.i.row2 = getelementptr inbounds double, ptr %a, i64 %i.times.n4
  %a.i.j.ptr2 = getelementptr inbounds nuw double, ptr %a.i.row2, i64 %j
  %a.i.j2 = load double, ptr %a.i.j.ptr2
  %add = fadd double %a.i.j2, %a.i.j
  store double %add, ptr %a.i.j.ptr2
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i2.preheader:
  br label %for.i2
for.i2:
  %i2 = phi i64 [ %i2.next, %i2.body ], [ 0, %i2.preheader ]
  %i2.more = icmp slt i64 %i2, %n
  br i1 %i2.more, label %i2.body, label %i2.end
i2.body:
  %xor = xor i64 %i2, -1
  %sub = add i64 %n, %xor
  %mul = mul nsw i64 %sub, %n
  %a.base = getelementptr inbounds double, ptr %a, i64 %mul
  %a.ptr2 = getelementptr inbounds nuw i8, ptr %a.base, i64 24
  %a.val = load double, ptr %a.ptr2
  %i2.times.n = mul nsw i64 %i2, %n
  %b.ptr = getelementptr inbounds double, ptr %b, i64 %i2.times.n
  store double %a.val, ptr %b.ptr
  %i2.next = add nuw nsw i64 %i2, 1
  br label %for.i2
i2.end:
  ret void
}
