; The four neighbours make a cross, so one loop over all quotients would read corners that the program does not.
; RUN: hedra-opt %s -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -polly-process-unprofitable \
; RUN:   -disable-output 2>&1 | FileCheck %s

; #define Q(y, x) (u[y][x] / scale[y][x])
; void cross(long n, double u[n][n], double scale[n][n], double out[n][n]) {
;   for (long y = 1; y < n - 1; y++)
;     for (long x = 1; x < n - 1; x++)
;       out[y][x] = Q(y + 1, x) + Q(y - 1, x) + Q(y, x + 1) + Q(y, x - 1);
; }
define void @cross(i64 %n, ptr %u, ptr %scale, ptr %out) {
entry:
  br label %for.y
for.y:
  %y = phi i64 [ 1, %entry ], [ %y.next, %y.latch ]
  %n.minus.1 = add nsw i64 %n, -1
  %y.more = icmp slt i64 %y, %n.minus.1
  br i1 %y.more, label %x.preheader, label %y.end
x.preheader:
  br label %for.x
for.x:
  %x = phi i64 [ %x.next, %x.body ], [ 1, %x.preheader ]
  %n.minus.1.2 = add nsw i64 %n, -1
  %x.more = icmp slt i64 %x, %n.minus.1.2
  br i1 %x.more, label %x.body, label %y.latch
x.body:
  %y.plus.1 = add nuw nsw i64 %y, 1
  %mul = mul nsw i64 %y.plus.1, %n
  %u.row = getelementptr inbounds double, ptr %u, i64 %mul
  %u.x.ptr = getelementptr inbounds nuw double, ptr %u.row, i64 %x
  %u.x = load double, ptr %u.x.ptr
  %y.plus.1.2 = add nuw nsw i64 %y, 1
  %mul2 = mul nsw i64 %y.plus.1.2, %n
  %scale.row = getelementptr inbounds double, ptr %scale, i64 %mul2
  %scale.x.ptr = getelementptr inbounds nuw double, ptr %scale.row, i64 %x
  %scale.x = load double, ptr %scale.x.ptr
  %div = fdiv double %u.x, %scale.x
  %y.minus.1 = add nsw i64 %y, -1
  %mul3 = mul nsw i64 %y.minus.1, %n
  %u.row2 = getelementptr inbounds double, ptr %u, i64 %mul3
  %u.x.ptr2 = getelementptr inbounds nuw double, ptr %u.row2, i64 %x
  %u.x2 = load double, ptr %u.x.ptr2
  %y.minus.1.2 = add nsw i64 %y, -1
  %mul4 = mul nsw i64 %y.minus.1.2, %n
  %scale.row2 = getelementptr inbounds double, ptr %scale, i64 %mul4
  %scale.x.ptr2 = getelementptr inbounds nuw double, ptr %scale.row2, i64 %x
  %scale.x2 = load double, ptr %scale.x.ptr2
  %div2 = fdiv double %u.x2, %scale.x2
  %add = fadd double %div, %div2
  %y.times.n = mul nsw i64 %y, %n
  %u.y.row = getelementptr inbounds double, ptr %u, i64 %y.times.n
  %u.y.x.base = getelementptr inbounds nuw double, ptr %u.y.row, i64 %x
  %u.y.x.ptr = getelementptr inbounds nuw i8, ptr %u.y.x.base, i64 8
  %u.y.x = load double, ptr %u.y.x.ptr
  %y.times.n2 = mul nsw i64 %y, %n
  %scale.y.row = getelementptr inbounds double, ptr %scale, i64 %y.times.n2
  %scale.y.x.base = getelementptr inbounds nuw double, ptr %scale.y.row, i64 %x
  %scale.y.x.ptr = getelementptr inbounds nuw i8, ptr %scale.y.x.base, i64 8
  %scale.y.x = load double, ptr %scale.y.x.ptr
  %div3 = fdiv double %u.y.x, %scale.y.x
  %add2 = fadd double %add, %div3
  %y.times.n3 = mul nsw i64 %y, %n
  %u.y.row2 = getelementptr inbounds double, ptr %u, i64 %y.times.n3
  %u.y.x.base2 = getelementptr double, ptr %u.y.row2, i64 %x
  %u.y.x.ptr2 = getelementptr i8, ptr %u.y.x.base2, i64 -8
  %u.y.x2 = load double, ptr %u.y.x.ptr2
  %y.times.n4 = mul nsw i64 %y, %n
  %scale.y.row2 = getelementptr inbounds double, ptr %scale, i64 %y.times.n4
  %scale.y.x.base2 = getelementptr double, ptr %scale.y.row2, i64 %x
  %scale.y.x.ptr2 = getelementptr i8, ptr %scale.y.x.base2, i64 -8
  %scale.y.x2 = load double, ptr %scale.y.x.ptr2
  %div4 = fdiv double %u.y.x2, %scale.y.x2
  %add3 = fadd double %add2, %div4
  %y.times.n5 = mul nsw i64 %y, %n
  %out.y.row = getelementptr inbounds double, ptr %out, i64 %y.times.n5
  %out.y.x.ptr = getelementptr inbounds nuw double, ptr %out.y.row, i64 %x
  store double %add3, ptr %out.y.x.ptr
  %x.next = add nuw nsw i64 %x, 1
  br label %for.x
y.latch:
  %y.next = add nuw nsw i64 %y, 1
  br label %for.y
y.end:
  ret void
}

; CHECK: Arrays {
; CHECK-NOT: quotient
