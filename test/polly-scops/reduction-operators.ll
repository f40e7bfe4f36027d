; Each associative integer operator makes a reduction.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, int *restrict r, int *restrict b) {
;   for (long i = 0; i < n; i++) {
;     r[0] += b[i];
;     r[1] *= b[i + 1];
;     r[2] |= b[i + 2];
;     r[3] &= b[i + 3];
;     r[4] ^= b[i + 4];
;   }
; }
define void @f(i64 %n, ptr noalias %r, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %b.i.ptr = getelementptr inbounds nuw i32, ptr %b, i64 %i
  %b.i = load i32, ptr %b.i.ptr
  %r.val = load i32, ptr %r
  %add = add nsw i32 %r.val, %b.i
  store i32 %add, ptr %r
  %b.i.base = getelementptr inbounds nuw i32, ptr %b, i64 %i
  %b.i.ptr2 = getelementptr inbounds nuw i8, ptr %b.i.base, i64 4
  %b.i2 = load i32, ptr %b.i.ptr2
  %r.ptr = getelementptr inbounds nuw i8, ptr %r, i64 4
  %r.val2 = load i32, ptr %r.ptr
  %mul = mul nsw i32 %r.val2, %b.i2
  store i32 %mul, ptr %r.ptr
  %b.i.base2 = getelementptr inbounds nuw i32, ptr %b, i64 %i
  %b.i.ptr3 = getelementptr inbounds nuw i8, ptr %b.i.base2, i64 8
  %b.i3 = load i32, ptr %b.i.ptr3
  %r.ptr2 = getelementptr inbounds nuw i8, ptr %r, i64 8
  %r.val3 = load i32, ptr %r.ptr2
  %or = or i32 %r.val3, %b.i3
  store i32 %or, ptr %r.ptr2
  %b.i.base3 = getelementptr inbounds nuw i32, ptr %b, i64 %i
  %b.i.ptr4 = getelementptr inbounds nuw i8, ptr %b.i.base3, i64 12
  %b.i4 = load i32, ptr %b.i.ptr4
  %r.ptr3 = getelementptr inbounds nuw i8, ptr %r, i64 12
  %r.val4 = load i32, ptr %r.ptr3
  %and = and i32 %r.val4, %b.i4
  store i32 %and, ptr %r.ptr3
  %b.i.base4 = getelementptr inbounds nuw i32, ptr %b, i64 %i
  %b.i.ptr5 = getelementptr inbounds nuw i8, ptr %b.i.base4, i64 16
  %b.i5 = load i32, ptr %b.i.ptr5
  %r.ptr4 = getelementptr inbounds nuw i8, ptr %r, i64 16
  %r.val5 = load i32, ptr %r.ptr4
  %xor = xor i32 %r.val5, %b.i5
  store i32 %xor, ptr %r.ptr4
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /Scalar: 0/
; CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK:                  ReadAccess :=   [Reduction Type: +] [Scalar: 0]
; CHECK:                  MustWriteAccess :=  [Reduction Type: +] [Scalar: 0]
; CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK:                  ReadAccess :=   [Reduction Type: *] [Scalar: 0]
; CHECK:                  MustWriteAccess :=  [Reduction Type: *] [Scalar: 0]
; CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK:                  ReadAccess :=   [Reduction Type: |] [Scalar: 0]
; CHECK:                  MustWriteAccess :=  [Reduction Type: |] [Scalar: 0]
; CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK:                  ReadAccess :=   [Reduction Type: &] [Scalar: 0]
; CHECK:                  MustWriteAccess :=  [Reduction Type: &] [Scalar: 0]
; CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK:                  ReadAccess :=   [Reduction Type: ^] [Scalar: 0]
; CHECK:                  MustWriteAccess :=  [Reduction Type: ^] [Scalar: 0]
