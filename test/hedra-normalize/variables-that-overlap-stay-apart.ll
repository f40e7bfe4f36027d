; `before = last` is a real copy.
; RUN: %polly %s -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 | FileCheck %s

; void f(int n, double a[n][n]) {
;   for (int i = 0; i < n; i++) {
;     double last = 0, before = 0;
;     for (int j = 0; j < n; j++) {
;       double now = last + before + a[i][j];
;       a[i][j] = now;
;       before = last;
;       last = now;
;     }
;   }
; }
define void @f(i32 %n, ptr %a) {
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
  %last = phi double [ %add2, %j.body ], [ 0.000000e+00, %j.preheader ]
  %before = phi double [ %last, %j.body ], [ 0.000000e+00, %j.preheader ]
  %j = phi i32 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp slt i32 %j, %n
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %add = fadd double %last, %before
  %i.wide = zext nneg i32 %i to i64
  %i.times.n = mul nuw nsw i64 %i.wide, %n.wide
  %a.i.row = getelementptr inbounds nuw double, ptr %a, i64 %i.times.n
  %j.wide = zext nneg i32 %j to i64
  %a.i.j.ptr = getelementptr inbounds nuw double, ptr %a.i.row, i64 %j.wide
  %a.i.j = load double, ptr %a.i.j.ptr
  %add2 = fadd double %add, %a.i.j
  %i.wide2 = zext nneg i32 %i to i64
  %i.times.n2 = mul nuw nsw i64 %i.wide2, %n.wide
  %a.i.row2 = getelementptr inbounds nuw double, ptr %a, i64 %i.times.n2
  %j.wide2 = zext nneg i32 %j to i64
  %a.i.j.ptr2 = getelementptr inbounds nuw double, ptr %a.i.row2, i64 %j.wide2
  store double %add2, ptr %a.i.j.ptr2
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
; CHECK-NEXT:         Stmt_j_preheader_part0
; CHECK-NEXT:             Domain :=
; CHECK-NEXT:                 [n] -> { Stmt_j_preheader_part0[i0] : 0 <= i0 < n };
; CHECK-NEXT:             Schedule :=
; CHECK-NEXT:                 [n] -> { Stmt_j_preheader_part0[i0] -> [i0, 0, 0] };
; CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 1]
; CHECK-NEXT:                 [n] -> { Stmt_j_preheader_part0[i0] -> MemRef_last__phi[] };
; CHECK-NEXT:            new: [n] -> { Stmt_j_preheader_part0[i0] -> MemRef_last__phi_expanded[i0] };
; CHECK-NEXT:         Stmt_j_preheader_part1
; CHECK-NEXT:             Domain :=
; CHECK-NEXT:                 [n] -> { Stmt_j_preheader_part1[i0] : 0 <= i0 < n };
; CHECK-NEXT:             Schedule :=
; CHECK-NEXT:                 [n] -> { Stmt_j_preheader_part1[i0] -> [i0, 1, 0] };
; CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 1]
; CHECK-NEXT:                 [n] -> { Stmt_j_preheader_part1[i0] -> MemRef_before__phi[] };
; CHECK-NEXT:            new: [n] -> { Stmt_j_preheader_part1[i0] -> MemRef_before__phi_expanded[i0] };
; CHECK-NEXT:         Stmt_j_body
; CHECK-NEXT:             Domain :=
; CHECK-NEXT:                 [n] -> { Stmt_j_body[i0, i1] : 0 <= i0 < n and 0 <= i1 < n };
; CHECK-NEXT:             Schedule :=
; CHECK-NEXT:                 [n] -> { Stmt_j_body[i0, i1] -> [i0, 2, i1] };
; CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 1]
; CHECK-NEXT:                 [n] -> { Stmt_j_body[i0, i1] -> MemRef_last__phi[] };
; CHECK-NEXT:            new: [n] -> { Stmt_j_body[i0, i1] -> MemRef_last__phi_expanded[i0] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 1]
; CHECK-NEXT:                 [n] -> { Stmt_j_body[i0, i1] -> MemRef_last[] };
; CHECK-NEXT:            new: [n] -> { Stmt_j_body[i0, i1] -> MemRef_last__phi_expanded[i0] };
; CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 1]
; CHECK-NEXT:                 [n] -> { Stmt_j_body[i0, i1] -> MemRef_before__phi[] };
; CHECK-NEXT:            new: [n] -> { Stmt_j_body[i0, i1] -> MemRef_before__phi_expanded[i0] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 1]
; CHECK-NEXT:                 [n] -> { Stmt_j_body[i0, i1] -> MemRef_before[] };
; CHECK-NEXT:            new: [n] -> { Stmt_j_body[i0, i1] -> MemRef_before__phi_expanded[i0] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body[i0, i1] -> MemRef_a[i0, i1] };
; CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body[i0, i1] -> MemRef_a[i0, i1] };
; CHECK-NEXT:     }
