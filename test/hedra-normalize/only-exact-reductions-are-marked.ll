; The maximum may be reordered; the floating-point sum may not.
; RUN: %polly %s -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 | FileCheck %s

; void f(int n, int a[n][n], int *top, double *sum) {
;   for (int i = 0; i < n; i++)
;     for (int j = 0; j < n; j++) {
;       top[j] = __builtin_elementwise_max(a[i][j], top[j]);
;       sum[j] += a[i][j];
;     }
; }
define void @f(i32 %n, ptr %a, ptr %top, ptr %sum) {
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
  %a.i.row = getelementptr inbounds nuw i32, ptr %a, i64 %i.times.n
  %j.wide = zext nneg i32 %j to i64
  %a.i.j.ptr = getelementptr inbounds nuw i32, ptr %a.i.row, i64 %j.wide
  %a.i.j = load i32, ptr %a.i.j.ptr, !tbaa !0
  %j.wide2 = zext nneg i32 %j to i64
  %top.j.ptr = getelementptr inbounds nuw i32, ptr %top, i64 %j.wide2
  %top.j = load i32, ptr %top.j.ptr, !tbaa !0
  %elt.max = call i32 @llvm.smax.i32(i32 %a.i.j, i32 %top.j)
  %j.wide3 = zext nneg i32 %j to i64
  %top.j.ptr2 = getelementptr inbounds nuw i32, ptr %top, i64 %j.wide3
  store i32 %elt.max, ptr %top.j.ptr2, !tbaa !0
  %i.wide2 = zext nneg i32 %i to i64
  %i.times.n2 = mul nuw nsw i64 %i.wide2, %n.wide
  %a.i.row2 = getelementptr inbounds nuw i32, ptr %a, i64 %i.times.n2
  %j.wide4 = zext nneg i32 %j to i64
  %a.i.j.ptr2 = getelementptr inbounds nuw i32, ptr %a.i.row2, i64 %j.wide4
  %a.i.j2 = load i32, ptr %a.i.j.ptr2, !tbaa !0
  %a.i.j2.fp = sitofp i32 %a.i.j2 to double
  %j.wide5 = zext nneg i32 %j to i64
  %sum.j.ptr = getelementptr inbounds nuw double, ptr %sum, i64 %j.wide5
  %sum.j = load double, ptr %sum.j.ptr, !tbaa !4
  %add = fadd double %sum.j, %a.i.j2.fp
  store double %add, ptr %sum.j.ptr, !tbaa !4
  %j.next = add nuw nsw i32 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
i.end:
  ret void
}

!0 = !{!1, !1, i64 0}
!1 = !{!"int", !2, i64 0}
!2 = !{!"omnipotent char", !3, i64 0}
!3 = !{!"Simple C/C++ TBAA"}
!4 = !{!5, !5, i64 0}
!5 = !{!"double", !2, i64 0}

; RECORDED: /^ *Statements/,/^ *}$/
; CHECK:          Statements {
; CHECK-NEXT:         Stmt_j_body_part0
; CHECK-NEXT:             Domain :=
; CHECK-NEXT:                 [n] -> { Stmt_j_body_part0[i0, i1] : 0 <= i0 < n and 0 <= i1 < n };
; CHECK-NEXT:             Schedule :=
; CHECK-NEXT:                 [n] -> { Stmt_j_body_part0[i0, i1] -> [i0, i1, 0] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body_part0[i0, i1] -> MemRef_a[i0, i1] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: max] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body_part0[i0, i1] -> MemRef_top[i1] };
; CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: max] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body_part0[i0, i1] -> MemRef_top[i1] };
; CHECK-NEXT:         Stmt_j_body_part1
; CHECK-NEXT:             Domain :=
; CHECK-NEXT:                 [n] -> { Stmt_j_body_part1[i0, i1] : 0 <= i0 < n and 0 <= i1 < n };
; CHECK-NEXT:             Schedule :=
; CHECK-NEXT:                 [n] -> { Stmt_j_body_part1[i0, i1] -> [i0, i1, 1] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body_part1[i0, i1] -> MemRef_a[i0, i1] };
; CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body_part1[i0, i1] -> MemRef_sum[i1] };
; CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
; CHECK-NEXT:                 [n] -> { Stmt_j_body_part1[i0, i1] -> MemRef_sum[i1] };
; CHECK-NEXT:     }
