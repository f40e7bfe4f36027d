; With the option off, it is not.
; RUN: %polly %s -polly-analyze-read-only-scalars=false -passes='print<polly-function-scops>' -disable-output 2>&1 \
; RUN:   | FileCheck %s

; void f(long n, float scale, float *a) {
;   for (long i = 0; i < n; i++)
;     a[i] *= scale;
; }
define void @f(i64 %n, float %scale, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  %a.i = load float, ptr %a.i.ptr
  %mul = fmul float %a.i, %scale
  store float %mul, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /Statements \{/,/^    \}/
; CHECK:          Statements {
; CHECK-NEXT:         Stmt_for_body
; CHECK-NEXT:             Domain :=
; CHECK-NEXT:                 [n] -> { Stmt_for_body[i0] : 0 <= i0 < n };
; CHECK-NEXT:             Schedule :=
; CHECK-NEXT:                 [n] -> { Stmt_for_body[i0] -> [i0] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_for_body[i0] -> MemRef_a[i0] };
; CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_for_body[i0] -> MemRef_a[i0] };
; CHECK-NEXT:     }
