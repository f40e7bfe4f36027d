; The second store needs what the first overwrites.
; RUN: %polly %s -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 | FileCheck %s

; void f(int n, double a[n][n], double b[n][n]) {
;   for (int i = 0; i < n; i++)
;     for (int j = 0; j < n; j++) {
;       double x = a[i][j], y = b[i][j];
;       a[i][j] = y;
;       b[i][j] = x;
;     }
; }
define void @f(i32 %n, ptr %a, ptr %b) {
entry:
  %n.wide = zext i32 %n to i64
  %n.wide2 = zext i32 %n to i64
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
  %i.wide2 = zext nneg i32 %i to i64
  %i.times.n2 = mul nuw nsw i64 %i.wide2, %n.wide2
  %b.i.row = getelementptr inbounds nuw double, ptr %b, i64 %i.times.n2
  %j.wide2 = zext nneg i32 %j to i64
  %b.i.j.ptr = getelementptr inbounds nuw double, ptr %b.i.row, i64 %j.wide2
  %b.i.j = load double, ptr %b.i.j.ptr
  %i.wide3 = zext nneg i32 %i to i64
  %i.times.n3 = mul nuw nsw i64 %i.wide3, %n.wide
  %a.i.row2 = getelementptr inbounds nuw double, ptr %a, i64 %i.times.n3
  %j.wide3 = zext nneg i32 %j to i64
  %a.i.j.ptr2 = getelementptr inbounds nuw double, ptr %a.i.row2, i64 %j.wide3
  store double %b.i.j, ptr %a.i.j.ptr2
  %i.wide4 = zext nneg i32 %i to i64
  %i.times.n4 = mul nuw nsw i64 %i.wide4, %n.wide2
  %b.i.row2 = getelementptr inbounds nuw double, ptr %b, i64 %i.times.n4
  %j.wide4 = zext nneg i32 %j to i64
  %b.i.j.ptr2 = getelementptr inbounds nuw double, ptr %b.i.row2, i64 %j.wide4
  store double %a.i.j, ptr %b.i.j.ptr2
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
; CHECK-NEXT:         Stmt_j_body
; CHECK-NEXT:             Domain :=
; CHECK-NEXT:                 [n] -> { Stmt_j_body[i0, i1] : 0 <= i0 < n and 0 <= i1 < n };
; CHECK-NEXT:             Schedule :=
; CHECK-NEXT:                 [n] -> { Stmt_j_body[i0, i1] -> [i0, i1] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body[i0, i1] -> MemRef_a[i0, i1] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body[i0, i1] -> MemRef_b[i0, i1] };
; CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body[i0, i1] -> MemRef_a[i0, i1] };
; CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body[i0, i1] -> MemRef_b[i0, i1] };
; CHECK-NEXT:     }
