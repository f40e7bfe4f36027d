; A value that is carried around a loop goes through a phi array, and escapes through a value array.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; float f(long n, float *a) {
;   float sum = 0;
;   for (long i = 0; i < n; i++) sum += a[i];
;   return sum;
; }
define float @f(i64 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %sum = phi float [ 0.000000e+00, %entry ], [ %sum.next, %for.inc ]
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.inc ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.inc, label %for.end
for.inc:
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  %a.i = load float, ptr %a.i.ptr
  %sum.next = fadd float %sum, %a.i
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret float %sum
}

; RECORDED: /Access :=|-> MemRef/
; CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 1]
; CHECK-NEXT:                 [n] -> { Stmt_for_cond[i0] -> MemRef_sum__phi[] };
; CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 1]
; CHECK-NEXT:                 [n] -> { Stmt_for_cond[i0] -> MemRef_sum[] };
; CHECK:                  MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 1]
; CHECK-NEXT:                 [n] -> { Stmt_for_inc[i0] -> MemRef_sum__phi[] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_for_inc[i0] -> MemRef_a[i0] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 1]
; CHECK-NEXT:                 [n] -> { Stmt_for_inc[i0] -> MemRef_sum[] };
