; Every part of the printout, for a matrix times a vector.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(int n, int m, float a[n][m], float *x, float *y) {
;   for (int i = 0; i < n; i++)
;     for (int j = 0; j < m; j++)
;       y[i] += a[i][j] * x[j];
; }
define void @f(i32 %n, i32 %m, ptr %a, ptr %x, ptr %y) {
entry:
  %m.wide = zext i32 %m to i64
  br label %for.i
for.i:
  %i = phi i32 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i32 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp slt i32 %j, %m
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.wide = zext nneg i32 %i to i64
  %i.times.m = mul nuw nsw i64 %i.wide, %m.wide
  %a.i.row = getelementptr inbounds nuw float, ptr %a, i64 %i.times.m
  %j.wide = zext nneg i32 %j to i64
  %a.i.j.ptr = getelementptr inbounds nuw float, ptr %a.i.row, i64 %j.wide
  %a.i.j = load float, ptr %a.i.j.ptr
  %j.wide2 = zext nneg i32 %j to i64
  %x.j.ptr = getelementptr inbounds nuw float, ptr %x, i64 %j.wide2
  %x.j = load float, ptr %x.j.ptr
  %mul = fmul float %a.i.j, %x.j
  %i.wide2 = zext nneg i32 %i to i64
  %y.i.ptr = getelementptr inbounds nuw float, ptr %y, i64 %i.wide2
  %y.i = load float, ptr %y.i.ptr
  %add = fadd float %y.i, %mul
  store float %add, ptr %y.i.ptr
  %j.next = add nuw nsw i32 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED
; CHECK:          Function: f
; CHECK-NEXT:     Region: %for.i---%i.end
; CHECK-NEXT:     Max Loop Depth:  2
; CHECK-NEXT:     Invariant Accesses: {
; CHECK-NEXT:     }
; CHECK-NEXT:     Context:
; CHECK-NEXT:     [n, m] -> {  : -2147483648 <= n <= 2147483647 and -2147483648 <= m <= 2147483647 }
; CHECK-NEXT:     Assumed Context:
; CHECK-NEXT:     [n, m] -> {  :  }
; CHECK-NEXT:     Invalid Context:
; CHECK-NEXT:     [n, m] -> {  : m < 0 }
; CHECK-NEXT:     Defined Behavior Context:
; CHECK-NEXT:     [n, m] -> {  : -2147483648 <= n <= 2147483647 and 0 <= m <= 2147483647 }
; CHECK-NEXT:     p0: %n
; CHECK-NEXT:     p1: %m
; CHECK-NEXT:     Arrays {
; CHECK-NEXT:         float MemRef_a[*][(zext i32 %m to i64)]; // Element size 4
; CHECK-NEXT:         float MemRef_x[*]; // Element size 4
; CHECK-NEXT:         float MemRef_y[*]; // Element size 4
; CHECK-NEXT:     }
; CHECK-NEXT:     Arrays (Bounds as pw_affs) {
; CHECK-NEXT:         float MemRef_a[*][ [m] -> { [] -> [(m)] } ]; // Element size 4
; CHECK-NEXT:         float MemRef_x[*]; // Element size 4
; CHECK-NEXT:         float MemRef_y[*]; // Element size 4
; CHECK-NEXT:     }
; CHECK-NEXT:     Alias Groups (2):
; CHECK-NEXT:         {{[[]}}[ <[n, m] -> { MemRef_x[(0)] : n > 0 and m > 0 }, [n, m] -> { MemRef_x[(m)] : n > 0 and m > 0 }> <[n, m] -> { MemRef_y[(0)] : n > 0 and m > 0 }, [n, m] -> { MemRef_y[(n)] : n > 0 and m > 0 }> ]]
; CHECK-NEXT:         {{[[]}}[ <[n, m] -> { MemRef_a[(0), (0)] : n > 0 and m > 0 }, [n, m] -> { MemRef_a[(-1 + n), (m)] : n > 0 and m > 0 }> <[n, m] -> { MemRef_y[(0)] : n > 0 and m > 0 }, [n, m] -> { MemRef_y[(n)] : n > 0 and m > 0 }> ]]
; CHECK-NEXT:     Statements {
; CHECK-NEXT:         Stmt_j_body
; CHECK-NEXT:             Domain :=
; CHECK-NEXT:                 [n, m] -> { Stmt_j_body[i0, i1] : 0 <= i0 < n and 0 <= i1 < m };
; CHECK-NEXT:             Schedule :=
; CHECK-NEXT:                 [n, m] -> { Stmt_j_body[i0, i1] -> [i0, i1] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n, m] -> { Stmt_j_body[i0, i1] -> MemRef_a[i0, i1] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n, m] -> { Stmt_j_body[i0, i1] -> MemRef_x[i1] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n, m] -> { Stmt_j_body[i0, i1] -> MemRef_y[i0] };
; CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n, m] -> { Stmt_j_body[i0, i1] -> MemRef_y[i0] };
; CHECK-NEXT:     }
