; Remainders by several numbers make each isl operation slow, so the analysis gets fewer and gives up soon.
; RUN: timeout 10 %polly %s -passes='print<polly-dependences>' -disable-output | FileCheck %s

; void f(long n, long s, unsigned a[n][n][n]) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < n; j++)
;       for (long k = 0; k < n; k++) {
;         if ((2 * i + j + 3 * k) % 13 == 1)
;           a[k][j][i] += 1;
;         if ((i + 4 * j + 5 * k) % 11 < 4)
;           a[k][i][j] *= 3;
;         if ((i + j + k) / 3 % 7 == 2)
;           a[j][k][i] ^= 5;
;       }
; }
define void @f(i64 %n, i64 %s, ptr %a) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i64 [ %j.next, %j.latch ], [ 0, %j.preheader ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %k.preheader, label %i.latch
k.preheader:
  br label %for.k
for.k:
  %k = phi i64 [ %k.next, %k.latch ], [ 0, %k.preheader ]
  %k.more = icmp slt i64 %k, %n
  br i1 %k.more, label %k.body, label %j.latch
k.body:
  %mul = shl nuw nsw i64 %i, 1
  %add = add nuw nsw i64 %mul, %j
  %k.times.3 = mul nuw nsw i64 %k, 3
  %add2 = add nuw nsw i64 %add, %k.times.3
  %rem = urem i64 %add2, 13
  %cmp = icmp eq i64 %rem, 1
  br i1 %cmp, label %if.then, label %if.end
if.then:
  %n.times.n = mul nuw i64 %n, %n
  %mul2 = mul nsw i64 %k, %n.times.n
  %a.row = getelementptr inbounds i32, ptr %a, i64 %mul2
  %j.times.n = mul nsw i64 %j, %n
  %a.j.row = getelementptr inbounds i32, ptr %a.row, i64 %j.times.n
  %a.j.i.ptr = getelementptr inbounds nuw i32, ptr %a.j.row, i64 %i
  %a.j.i = load i32, ptr %a.j.i.ptr
  %add3 = add i32 %a.j.i, 1
  store i32 %add3, ptr %a.j.i.ptr
  br label %if.end
if.end:
  %mul3 = shl nsw i64 %j, 2
  %add4 = add nuw nsw i64 %i, %mul3
  %k.times.5 = mul nuw nsw i64 %k, 5
  %add5 = add nuw nsw i64 %add4, %k.times.5
  %rem2 = urem i64 %add5, 11
  %cmp2 = icmp samesign ult i64 %rem2, 4
  br i1 %cmp2, label %if.then2, label %if.end2
if.then2:
  %n.times.n2 = mul nuw i64 %n, %n
  %mul4 = mul nsw i64 %k, %n.times.n2
  %a.row2 = getelementptr inbounds i32, ptr %a, i64 %mul4
  %i.times.n = mul nsw i64 %i, %n
  %a.i.row = getelementptr inbounds i32, ptr %a.row2, i64 %i.times.n
  %a.i.j.ptr = getelementptr inbounds nuw i32, ptr %a.i.row, i64 %j
  %a.i.j = load i32, ptr %a.i.j.ptr
  %mul5 = mul i32 %a.i.j, 3
  store i32 %mul5, ptr %a.i.j.ptr
  br label %if.end2
if.end2:
  %i.plus.j = add nuw nsw i64 %i, %j
  %add6 = add nuw nsw i64 %i.plus.j, %k
  %div = udiv i64 %add6, 3
  %rem3 = urem i64 %div, 7
  %cmp3 = icmp eq i64 %rem3, 2
  br i1 %cmp3, label %if.then3, label %k.latch
if.then3:
  %n.times.n3 = mul nuw i64 %n, %n
  %mul6 = mul nsw i64 %j, %n.times.n3
  %a.row3 = getelementptr inbounds i32, ptr %a, i64 %mul6
  %k.times.n = mul nsw i64 %k, %n
  %a.k.row = getelementptr inbounds i32, ptr %a.row3, i64 %k.times.n
  %a.k.i.ptr = getelementptr inbounds nuw i32, ptr %a.k.row, i64 %i
  %a.k.i = load i32, ptr %a.k.i.ptr
  %xor = xor i32 %a.k.i, 5
  store i32 %xor, ptr %a.k.i.ptr
  br label %k.latch
k.latch:
  %k.next = add nuw nsw i64 %k, 1
  br label %for.k
j.latch:
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; CHECK:      RAW dependences:
; CHECK-NEXT: n/a
