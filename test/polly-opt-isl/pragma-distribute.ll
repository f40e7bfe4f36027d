; Each statement gets a loop of its own.
; RUN: %polly %s -passes='polly-opt-isl,print<polly-ast>' -disable-output 2>&1 | FileCheck %s

; void f(long n, double *restrict a, double *restrict b) {
;   #pragma clang loop distribute(enable)
;   for (long i = 0; i < n; i++) {
;     a[i] = i;
;     for (long j = 0; j < n; j++)
;       b[j] += a[i];
;     a[i] = 0;
;   }
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %j.end ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %i.fp = uitofp nneg i64 %i to double
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double %i.fp, ptr %a.i.ptr
  br label %for.j
for.j:
  %j = phi i64 [ 0, %i.body ], [ %j.next, %j.body ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %j.end
j.body:
  %a.i.ptr2 = getelementptr inbounds nuw double, ptr %a, i64 %i
  %a.i = load double, ptr %a.i.ptr2
  %b.j.ptr = getelementptr inbounds nuw double, ptr %b, i64 %j
  %b.j = load double, ptr %b.j.ptr
  %add = fadd double %b.j, %a.i
  store double %add, ptr %b.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
j.end:
  %a.i.ptr3 = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double 0.000000e+00, ptr %a.i.ptr3
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i, !llvm.loop !0
i.end:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.distribute.enable", i1 true}

; RECORDED: /^if/,/^else/
; CHECK:      if (1 && 0 == n >= 1152921504606846977)
; CHECK:          {
; CHECK-NEXT:       for (int c0 = 0; c0 < n; c0 += 1)
; CHECK-NEXT:         Stmt_i_body(c0);
; CHECK-NEXT:       for (int c0 = 0; c0 < n; c0 += 1)
; CHECK-NEXT:         for (int c1 = 0; c1 < n; c1 += 1)
; CHECK-NEXT:           Stmt_j_body(c0, c1);
; CHECK-NEXT:       for (int c0 = 0; c0 < n; c0 += 1)
; CHECK-NEXT:         Stmt_j_end(c0);
; CHECK-NEXT:     }
; CHECK:      else
