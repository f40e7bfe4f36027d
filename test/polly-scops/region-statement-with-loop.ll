; A loop with a bound that is not affine lies inside a statement.
; RUN: %polly %s -polly-allow-nonaffine-loops -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, float *restrict a, int *restrict count) {
;   for (long i = 0; i < n; i++)
;     for (int j = 0; j < count[i]; j++) a[i] *= 2;
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %count) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i32 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %count.i.ptr = getelementptr inbounds nuw i32, ptr %count, i64 %i
  %count.i = load i32, ptr %count.i.ptr
  %j.more = icmp slt i32 %j, %count.i
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %a.i.ptr = getelementptr inbounds nuw float, ptr %a, i64 %i
  %a.i = load float, ptr %a.i.ptr
  %mul = fmul float %a.i, 2.000000e+00
  store float %mul, ptr %a.i.ptr
  %j.next = add nuw nsw i32 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED: /Max Loop|Access :=|-> MemRef/
; CHECK:          Max Loop Depth:  1
; CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_for_j__TO__i_latch[i0] -> MemRef_count[i0] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_for_j__TO__i_latch[i0] -> MemRef_a[i0] };
; CHECK-NEXT:             MayWriteAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_for_j__TO__i_latch[i0] -> MemRef_a[i0] };
