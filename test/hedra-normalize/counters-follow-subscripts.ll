; The inner counter starts at the outer one again.
; RUN: %polly %s -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 | FileCheck %s

; void f(int n, double a[n][n]) {
;   for (int i = 0; i < n; i++)
;     for (int j = i + 1; j < n; j++)
;       a[i][j] = 0;
; }
define void @f(i32 %n, ptr %a) {
entry:
  %n.wide = zext i32 %n to i64
  br label %for.i
for.i:
  %i = phi i32 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %j.in.preheader, label %i.end
j.in.preheader:
  br label %for.j.in
for.j.in:
  %j.in = phi i32 [ %j.0, %j.in.body ], [ %i, %j.in.preheader ]
  %j.0 = add nuw nsw i32 %j.in, 1
  %cmp = icmp slt i32 %j.0, %n
  br i1 %cmp, label %j.in.body, label %i.latch
j.in.body:
  %i.wide = zext nneg i32 %i to i64
  %i.times.n = mul nuw nsw i64 %i.wide, %n.wide
  %a.i.row = getelementptr inbounds nuw double, ptr %a, i64 %i.times.n
  %j.0.wide = zext nneg i32 %j.0 to i64
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a.i.row, i64 %j.0.wide
  store double 0.000000e+00, ptr %a.i.ptr
  br label %for.j.in
i.latch:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED: /^ *Statements/,/^ *}$/
; CHECK:          Statements {
; CHECK-NEXT:         Stmt_j_in_body
; CHECK-NEXT:             Domain :=
; CHECK-NEXT:                 [n] -> { Stmt_j_in_body[i0, i1] : i0 >= 0 and i0 < i1 < n };
; CHECK-NEXT:             Schedule :=
; CHECK-NEXT:                 [n] -> { Stmt_j_in_body[i0, i1] -> [i0, i1] };
; CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_in_body[i0, i1] -> MemRef_a[i0, i1] };
; CHECK-NEXT:     }
