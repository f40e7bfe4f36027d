; The load may be deep in a chain of one operator.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, int *restrict a, int *restrict b) {
;   for (long i = 0; i < n; i++)
;     a[0] = a[0] + b[i] + b[i + 1];
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.val = load i32, ptr %a
  %b.i.ptr = getelementptr inbounds nuw i32, ptr %b, i64 %i
  %b.i = load i32, ptr %b.i.ptr
  %add = add nsw i32 %a.val, %b.i
  %b.i.base = getelementptr inbounds nuw i32, ptr %b, i64 %i
  %b.i.ptr2 = getelementptr inbounds nuw i8, ptr %b.i.base, i64 4
  %b.i2 = load i32, ptr %b.i.ptr2
  %add2 = add nsw i32 %add, %b.i2
  store i32 %add2, ptr %a
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /Scalar: 0/
; CHECK:                  ReadAccess :=   [Reduction Type: +] [Scalar: 0]
; CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK:                  MustWriteAccess :=  [Reduction Type: +] [Scalar: 0]
