; A copy gives the row its last values.
; RUN: %polly %s -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 | FileCheck %s

; void f(int n, double a[n][n], double *row) {
;   for (int i = 0; i < n; i++) {
;     for (int j = 0; j < n; j++)
;       row[j] = 2 * a[i][j];
;     for (int j = 0; j < n; j++)
;       a[i][j] = row[n - 1 - j];
;   }
; }
define void @f(i32 %n, ptr %a, ptr %row) {
entry:
  %n.wide = zext i32 %n to i64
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
  br i1 %j.more, label %j.body, label %j2.preheader
j.body:
  %i.wide = zext nneg i32 %i to i64
  %i.times.n = mul nuw nsw i64 %i.wide, %n.wide
  %a.i.row = getelementptr inbounds nuw double, ptr %a, i64 %i.times.n
  %j.wide = zext nneg i32 %j to i64
  %a.i.j.ptr = getelementptr inbounds nuw double, ptr %a.i.row, i64 %j.wide
  %a.i.j = load double, ptr %a.i.j.ptr
  %mul = fmul double %a.i.j, 2.000000e+00
  %j.wide2 = zext nneg i32 %j to i64
  %row.j.ptr = getelementptr inbounds nuw double, ptr %row, i64 %j.wide2
  store double %mul, ptr %row.j.ptr
  %j.next = add nuw nsw i32 %j, 1
  br label %for.j
j2.preheader:
  br label %for.j2
for.j2:
  %j2 = phi i32 [ %j2.next, %j2.body ], [ 0, %j2.preheader ]
  %j2.more = icmp slt i32 %j2, %n
  br i1 %j2.more, label %j2.body, label %i.latch
j2.body:
  %xor = xor i32 %j2, -1
  %sub = add i32 %n, %xor
  %sub.wide = sext i32 %sub to i64
  %row.ptr = getelementptr inbounds double, ptr %row, i64 %sub.wide
  %row.val = load double, ptr %row.ptr
  %i.wide2 = zext nneg i32 %i to i64
  %i.times.n2 = mul nuw nsw i64 %i.wide2, %n.wide
  %a.i.row2 = getelementptr inbounds nuw double, ptr %a, i64 %i.times.n2
  %j2.wide = zext nneg i32 %j2 to i64
  %a.i.j2.ptr = getelementptr inbounds nuw double, ptr %a.i.row2, i64 %j2.wide
  store double %row.val, ptr %a.i.j2.ptr
  %j2.next = add nuw nsw i32 %j2, 1
  br label %for.j2
i.latch:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED: /^ *Statements/,/^ *}$/
; CHECK:          Statements {
; CHECK-NEXT:         Stmt_j_body
; CHECK-NEXT:             Domain :=
; CHECK-NEXT:                 [n] -> { Stmt_j_body[i0, i1] : 0 <= i0 < n and 0 <= i1 < n };
; CHECK-NEXT:             Schedule :=
; CHECK-NEXT:                 [n] -> { Stmt_j_body[i0, i1] -> [i0, 0, i1, 0] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body[i0, i1] -> MemRef_a[i0, i1] };
; CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body[i0, i1] -> MemRef_row[i1] };
; CHECK-NEXT:            new: [n] -> { Stmt_j_body[i0, i1] -> MemRef_row_expanded[i0, i1] };
; CHECK-NEXT:         Stmt_j_body_last1
; CHECK-NEXT:             Domain :=
; CHECK-NEXT:                 [n] -> { Stmt_j_body_last1[-1 + n, i1] : 0 <= i1 < n };
; CHECK-NEXT:             Schedule :=
; CHECK-NEXT:                 [n] -> { Stmt_j_body_last1[i0, i1] -> [-1 + n, 0, i1, 1] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 ;
; CHECK-NEXT:            new: [n] -> { Stmt_j_body_last1[i0, i1] -> MemRef_row_expanded[i0, i1] };
; CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 ;
; CHECK-NEXT:            new: [n] -> { Stmt_j_body_last1[i0, i1] -> MemRef_row[i1] };
; CHECK-NEXT:         Stmt_j2_body
; CHECK-NEXT:             Domain :=
; CHECK-NEXT:                 [n] -> { Stmt_j2_body[i0, i1] : 0 <= i0 < n and 0 <= i1 < n };
; CHECK-NEXT:             Schedule :=
; CHECK-NEXT:                 [n] -> { Stmt_j2_body[i0, i1] -> [i0, 1, i1, 0] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j2_body[i0, i1] -> MemRef_row[-1 + n - i1] };
; CHECK-NEXT:            new: [n] -> { Stmt_j2_body[i0, i1] -> MemRef_row_expanded[i0, -1 + n - i1] };
; CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j2_body[i0, i1] -> MemRef_a[i0, i1] };
; CHECK-NEXT:     }
