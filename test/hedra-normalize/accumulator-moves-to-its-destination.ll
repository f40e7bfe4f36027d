; The sum is kept in y[i], and the final store is gone.
; RUN: %polly %s -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 | FileCheck %s

; void f(int n, double a[n][n], double *y) {
;   for (int i = 0; i < n; i++) {
;     double sum = 0;
;     for (int j = 0; j < n; j++)
;       sum += a[i][j];
;     y[i] = sum;
;   }
; }
define void @f(i32 %n, ptr %a, ptr %y) {
entry:
  %n.wide = zext i32 %n to i64
  br label %for.i
for.i:
  %i = phi i32 [ 0, %entry ], [ %i.next, %j.end ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %sum = phi double [ %sum.next, %j.body ], [ 0.000000e+00, %j.preheader ]
  %j = phi i32 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp slt i32 %j, %n
  br i1 %j.more, label %j.body, label %j.end
j.body:
  %i.wide = zext nneg i32 %i to i64
  %i.times.n = mul nuw nsw i64 %i.wide, %n.wide
  %a.i.row = getelementptr inbounds nuw double, ptr %a, i64 %i.times.n
  %j.wide = zext nneg i32 %j to i64
  %a.i.j.ptr = getelementptr inbounds nuw double, ptr %a.i.row, i64 %j.wide
  %a.i.j = load double, ptr %a.i.j.ptr
  %sum.next = fadd double %sum, %a.i.j
  %j.next = add nuw nsw i32 %j, 1
  br label %for.j
j.end:
  %i.wide2 = zext nneg i32 %i to i64
  %y.i.ptr = getelementptr inbounds nuw double, ptr %y, i64 %i.wide2
  store double %sum, ptr %y.i.ptr
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED: /^ *Statements/,/^ *}$/
; CHECK:          Statements {
; CHECK-NEXT:         Stmt_j_preheader
; CHECK-NEXT:             Domain :=
; CHECK-NEXT:                 [n] -> { Stmt_j_preheader[i0] : 0 <= i0 < n };
; CHECK-NEXT:             Schedule :=
; CHECK-NEXT:                 [n] -> { Stmt_j_preheader[i0] -> [i0, 0, 0] };
; CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 1]
; CHECK-NEXT:                 [n] -> { Stmt_j_preheader[i0] -> MemRef_sum__phi[] };
; CHECK-NEXT:            new: [n] -> { Stmt_j_preheader[i0] -> MemRef_y[i0] };
; CHECK-NEXT:         Stmt_j_body
; CHECK-NEXT:             Domain :=
; CHECK-NEXT:                 [n] -> { Stmt_j_body[i0, i1] : 0 <= i0 < n and 0 <= i1 < n };
; CHECK-NEXT:             Schedule :=
; CHECK-NEXT:                 [n] -> { Stmt_j_body[i0, i1] -> [i0, 1, i1] };
; CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 1]
; CHECK-NEXT:                 [n] -> { Stmt_j_body[i0, i1] -> MemRef_sum__phi[] };
; CHECK-NEXT:            new: [n] -> { Stmt_j_body[i0, i1] -> MemRef_y[i0] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body[i0, i1] -> MemRef_a[i0, i1] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 1]
; CHECK-NEXT:                 [n] -> { Stmt_j_body[i0, i1] -> MemRef_sum[] };
; CHECK-NEXT:            new: [n] -> { Stmt_j_body[i0, i1] -> MemRef_y[i0] };
; CHECK-NEXT:     }
