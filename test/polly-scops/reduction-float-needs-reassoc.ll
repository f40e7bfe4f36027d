; A floating-point sum is a reduction only where it may be reassociated.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void strict(long n, float *restrict a, float *restrict b) {
;   for (long i = 0; i < n; i++)
;     a[0] += b[i];
; }
define void @strict(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %b.i.ptr = getelementptr inbounds nuw float, ptr %b, i64 %i
  %b.i = load float, ptr %b.i.ptr
  %a.val = load float, ptr %a
  %add = fadd float %a.val, %b.i
  store float %add, ptr %a
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; void loose(long n, float *restrict a, float *restrict b) {
;   for (long i = 0; i < n; i++) {
;     #pragma clang fp reassociate(on)
;     a[0] += b[i];
;   }
; }
define void @loose(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %b.i.ptr = getelementptr inbounds nuw float, ptr %b, i64 %i
  %b.i = load float, ptr %b.i.ptr
  %a.val = load float, ptr %a
  %add = fadd reassoc float %a.val, %b.i
  store float %add, ptr %a
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /Function|Reduction Type/
; CHECK:          Function: strict
; CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK:                  MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
; CHECK:          Function: loose
; CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK:                  ReadAccess :=   [Reduction Type: +] [Scalar: 0]
; CHECK:                  MustWriteAccess :=  [Reduction Type: +] [Scalar: 0]
