; One iteration overwrites what all read.
; RUN: %polly %s -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 | FileCheck %s

; void f(int n, int d[n][n]) {
;   for (int i = 0; i < n; i++)
;     for (int j = 0; j < n; j++)
;       d[i][j] -= d[i][i];
; }
define void @f(i32 %n, ptr %d) {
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
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.wide = zext nneg i32 %i to i64
  %i.times.n = mul nuw nsw i64 %i.wide, %n.wide
  %d.i.row = getelementptr inbounds nuw i32, ptr %d, i64 %i.times.n
  %i.wide2 = zext nneg i32 %i to i64
  %d.i.i.ptr = getelementptr inbounds nuw i32, ptr %d.i.row, i64 %i.wide2
  %d.i.i = load i32, ptr %d.i.i.ptr
  %i.wide3 = zext nneg i32 %i to i64
  %i.times.n2 = mul nuw nsw i64 %i.wide3, %n.wide
  %d.i.row2 = getelementptr inbounds nuw i32, ptr %d, i64 %i.times.n2
  %j.wide = zext nneg i32 %j to i64
  %d.i.j.ptr = getelementptr inbounds nuw i32, ptr %d.i.row2, i64 %j.wide
  %d.i.j = load i32, ptr %d.i.j.ptr
  %sub = sub nsw i32 %d.i.j, %d.i.i
  store i32 %sub, ptr %d.i.j.ptr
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
; CHECK-NEXT:         Stmt_j_body_before
; CHECK-NEXT:             Domain :=
; CHECK-NEXT:                 [n] -> { Stmt_j_body_before[i0, i1] : i0 < n and 0 <= i1 < i0 };
; CHECK-NEXT:             Schedule :=
; CHECK-NEXT:                 [n] -> { Stmt_j_body_before[i0, i1] -> [i0, i1, 0] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body_before[i0, i1] -> MemRef_d[i0, i0] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: +] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body_before[i0, i1] -> MemRef_d[i0, i1] };
; CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: +] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body_before[i0, i1] -> MemRef_d[i0, i1] };
; CHECK-NEXT:         Stmt_j_body_at
; CHECK-NEXT:             Domain :=
; CHECK-NEXT:                 [n] -> { Stmt_j_body_at[i0, i0] : 0 <= i0 < n };
; CHECK-NEXT:             Schedule :=
; CHECK-NEXT:                 [n] -> { Stmt_j_body_at[i0, i1] -> [i0, i0, 1] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body_at[i0, i1] -> MemRef_d[i0, i0] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body_at[i0, i1] -> MemRef_d[i0, i1] };
; CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body_at[i0, i1] -> MemRef_d[i0, i1] };
; CHECK-NEXT:         Stmt_j_body_after
; CHECK-NEXT:             Domain :=
; CHECK-NEXT:                 [n] -> { Stmt_j_body_after[i0, i1] : i0 >= 0 and i0 < i1 < n };
; CHECK-NEXT:             Schedule :=
; CHECK-NEXT:                 [n] -> { Stmt_j_body_after[i0, i1] -> [i0, i1, 2] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body_after[i0, i1] -> MemRef_d[i0, i0] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: +] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body_after[i0, i1] -> MemRef_d[i0, i1] };
; CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: +] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body_after[i0, i1] -> MemRef_d[i0, i1] };
; CHECK-NEXT:     }
