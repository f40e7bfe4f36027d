; Each statement loads a[i][j] for itself.
; RUN: %polly %s -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 | FileCheck %s

; void f(int n, double a[n][n], double b[n][n], double c[n][n]) {
;   for (int i = 0; i < n; i++)
;     for (int j = 0; j < n; j++) {
;       double x = a[i][j];
;       b[i][j] = x + 1;
;       c[j][i] = x * 2;
;     }
; }
define void @f(i32 %n, ptr %a, ptr %b, ptr %c) {
entry:
  %n.wide = zext i32 %n to i64
  %n.wide2 = zext i32 %n to i64
  %n.wide3 = zext i32 %n to i64
  br label %for.i
for.i:
  %i = phi i32 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i32 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp slt i32 %j, %n
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.wide = zext nneg i32 %i to i64
  %i.times.n = mul nuw nsw i64 %i.wide, %n.wide
  %a.i.row = getelementptr inbounds nuw double, ptr %a, i64 %i.times.n
  %j.wide = zext nneg i32 %j to i64
  %a.i.j.ptr = getelementptr inbounds nuw double, ptr %a.i.row, i64 %j.wide
  %a.i.j = load double, ptr %a.i.j.ptr
  %add = fadd double %a.i.j, 1.000000e+00
  %i.wide2 = zext nneg i32 %i to i64
  %i.times.n2 = mul nuw nsw i64 %i.wide2, %n.wide2
  %b.i.row = getelementptr inbounds nuw double, ptr %b, i64 %i.times.n2
  %j.wide2 = zext nneg i32 %j to i64
  %b.i.j.ptr = getelementptr inbounds nuw double, ptr %b.i.row, i64 %j.wide2
  store double %add, ptr %b.i.j.ptr
  %mul = fmul double %a.i.j, 2.000000e+00
  %j.wide3 = zext nneg i32 %j to i64
  %j.times.n = mul nuw nsw i64 %j.wide3, %n.wide3
  %c.j.row = getelementptr inbounds nuw double, ptr %c, i64 %j.times.n
  %i.wide3 = zext nneg i32 %i to i64
  %c.j.i.ptr = getelementptr inbounds nuw double, ptr %c.j.row, i64 %i.wide3
  store double %mul, ptr %c.j.i.ptr
  %j.next = add nuw nsw i32 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED: /^ *Statements/,/^ *}$/
; CHECK:          Statements {
; CHECK-NEXT:         Stmt_j_body_part0
; CHECK-NEXT:             Domain :=
; CHECK-NEXT:                 [n] -> { Stmt_j_body_part0[i0, i1] : 0 <= i0 < n and 0 <= i1 < n };
; CHECK-NEXT:             Schedule :=
; CHECK-NEXT:                 [n] -> { Stmt_j_body_part0[i0, i1] -> [i0, i1, 0] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body_part0[i0, i1] -> MemRef_a[i0, i1] };
; CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body_part0[i0, i1] -> MemRef_b[i0, i1] };
; CHECK-NEXT:         Stmt_j_body_part1
; CHECK-NEXT:             Domain :=
; CHECK-NEXT:                 [n] -> { Stmt_j_body_part1[i0, i1] : 0 <= i0 < n and 0 <= i1 < n };
; CHECK-NEXT:             Schedule :=
; CHECK-NEXT:                 [n] -> { Stmt_j_body_part1[i0, i1] -> [i0, i1, 1] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body_part1[i0, i1] -> MemRef_a[i0, i1] };
; CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body_part1[i0, i1] -> MemRef_c[i1, i0] };
; CHECK-NEXT:     }
