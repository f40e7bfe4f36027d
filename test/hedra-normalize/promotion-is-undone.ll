; What was loaded before the loop and stored after it is updated in place.
; RUN: %polly %s -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 | FileCheck %s

; void f(int n, double a[n][n], double *y) {
;   for (int i = 0; i < n; i++) {
;     double promoted = y[i];
;     for (int j = 0; j < n; j++)
;       promoted += a[i][j];
;     y[i] = promoted;
;   }
; }
define void @f(i32 %n, ptr %a, ptr %y) {
entry:
  %n.wide = zext i32 %n to i64
  br label %for.i
for.i:
  %i = phi i32 [ 0, %entry ], [ %i.next, %j.end ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %i.wide = zext nneg i32 %i to i64
  %y.i.ptr = getelementptr inbounds nuw double, ptr %y, i64 %i.wide
  %y.i = load double, ptr %y.i.ptr
  br label %for.j
for.j:
  %promoted = phi double [ %y.i, %i.body ], [ %promoted.next, %j.body ]
  %j = phi i32 [ 0, %i.body ], [ %j.next, %j.body ]
  %j.more = icmp slt i32 %j, %n
  br i1 %j.more, label %j.body, label %j.end
j.body:
  %i.wide2 = zext nneg i32 %i to i64
  %i.times.n = mul nuw nsw i64 %i.wide2, %n.wide
  %a.i.row = getelementptr inbounds nuw double, ptr %a, i64 %i.times.n
  %j.wide = zext nneg i32 %j to i64
  %a.i.j.ptr = getelementptr inbounds nuw double, ptr %a.i.row, i64 %j.wide
  %a.i.j = load double, ptr %a.i.j.ptr
  %promoted.next = fadd double %promoted, %a.i.j
  %j.next = add nuw nsw i32 %j, 1
  br label %for.j
j.end:
  %i.wide3 = zext nneg i32 %i to i64
  %y.i.ptr2 = getelementptr inbounds nuw double, ptr %y, i64 %i.wide3
  store double %promoted, ptr %y.i.ptr2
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
; CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 1]
; CHECK-NEXT:                 [n] -> { Stmt_j_body[i0, i1] -> MemRef_promoted__phi[] };
; CHECK-NEXT:            new: [n] -> { Stmt_j_body[i0, i1] -> MemRef_y[i0] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body[i0, i1] -> MemRef_a[i0, i1] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 1]
; CHECK-NEXT:                 [n] -> { Stmt_j_body[i0, i1] -> MemRef_promoted[] };
; CHECK-NEXT:            new: [n] -> { Stmt_j_body[i0, i1] -> MemRef_y[i0] };
; CHECK-NEXT:     }
