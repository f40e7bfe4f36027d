; Where several edges leave the region, each writes the exit block's phi.
; RUN: %polly -passes='print<polly-function-scops>' -disable-output %s 2>&1 | FileCheck %s

define float @f(i64 %n, ptr %a) {
entry:
  br label %guard
guard:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %loop, label %done
loop:
  %i = phi i64 [ 0, %guard ], [ %next, %loop ]
  %address = getelementptr inbounds float, ptr %a, i64 %i
  %old = load float, ptr %address
  store float 0.0, ptr %address
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  %last = phi float [ 1.0, %guard ], [ %old, %loop ]
  ret float %last
}

; RECORDED: /Access :=|-> MemRef/
; CHECK:                  MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 1]
; CHECK-NEXT:                 [n] -> { Stmt_guard_last[] -> MemRef_last[] };
; CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_loop_a[i0] -> MemRef_a[i0] };
; CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 1]
; CHECK-NEXT:                 [n] -> { Stmt_loop_a[i0] -> MemRef_last[] };
; CHECK:                  MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_loop[i0] -> MemRef_a[i0] };
