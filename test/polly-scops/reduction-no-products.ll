; Products can be left out.
; RUN: %polly %s -polly-disable-multiplicative-reductions -passes='print<polly-function-scops>' -disable-output 2>&1 \
; RUN:   | FileCheck %s

; void f(long n, int *restrict a, int *restrict b) {
;   for (long i = 0; i < n; i++)
;     a[0] *= b[i];
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %b.i.ptr = getelementptr inbounds nuw i32, ptr %b, i64 %i
  %b.i = load i32, ptr %b.i.ptr
  %a.val = load i32, ptr %a
  %mul = mul nsw i32 %a.val, %b.i
  store i32 %mul, ptr %a
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /Scalar: 0/
; CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK:                  MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
