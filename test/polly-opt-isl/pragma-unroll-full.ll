; The inner loop is gone.
; RUN: %polly %s -passes='polly-opt-isl,print<polly-ast>' -disable-output 2>&1 | FileCheck %s

; void f(long n, double *restrict a, double *restrict b) {
;   for (long i = 0; i < n; i++)
;   #pragma clang loop unroll(full)
;     for (long j = 0; j < 3; j++)
;       a[3 * i + j] = b[j];
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i64 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp samesign ult i64 %j, 3
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %b.j.ptr = getelementptr inbounds nuw double, ptr %b, i64 %j
  %b.j = load double, ptr %b.j.ptr
  %offset = mul nuw nsw i64 %i, 24
  %a.offset.row = getelementptr inbounds nuw i8, ptr %a, i64 %offset
  %a.offset.j.ptr = getelementptr inbounds nuw double, ptr %a.offset.row, i64 %j
  store double %b.j, ptr %a.offset.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j, !llvm.loop !0
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.full"}

; RECORDED: /^if/,/^else/
; CHECK:      if (1 && 0 == n >= 384307168202282326)
; CHECK:          for (int c0 = 0; c0 < n; c0 += 1) {
; CHECK-NEXT:       Stmt_j_body(c0, 0);
; CHECK-NEXT:       Stmt_j_body(c0, 1);
; CHECK-NEXT:       Stmt_j_body(c0, 2);
; CHECK-NEXT:     }
; CHECK:      else
