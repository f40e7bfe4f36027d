; The first statement reads what the second wrote an iteration before.
; RUN: %polly %s -passes='polly-opt-isl,print<polly-ast>' -disable-output 2>&1 | FileCheck %s
; RUN: %polly %s -polly-pragma-ignore-depcheck -passes='polly-opt-isl,print<polly-ast>' -disable-output 2>&1 \
; RUN:   | FileCheck %s --check-prefix=TRUSTED

; void f(long n, double *restrict a, double *restrict b) {
;   #pragma clang loop distribute(enable)
;   for (long i = 0; i < n; i++) {
;     a[i] = b[0];
;     for (long j = 0; j < n; j++)
;       b[j] = a[i] + 1;
;   }
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %b.val = load double, ptr %b
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double %b.val, ptr %a.i.ptr
  br label %for.j
for.j:
  %j = phi i64 [ 0, %i.body ], [ %j.next, %j.body ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %a.i.ptr2 = getelementptr inbounds nuw double, ptr %a, i64 %i
  %a.i = load double, ptr %a.i.ptr2
  %add = fadd double %a.i, 1.000000e+00
  %b.j.ptr = getelementptr inbounds nuw double, ptr %b, i64 %j
  store double %add, ptr %b.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i, !llvm.loop !0
i.end:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.distribute.enable", i1 true}

; CHECK: warning: {{.*}}not applying loop fission/distribution
; RECORDED: /^if/,/^else/
; TRUSTED:      if (1 && 0 == n >= 1152921504606846977)
; TRUSTED:          {
; TRUSTED-NEXT:       for (int c0 = 0; c0 < n; c0 += 1)
; TRUSTED-NEXT:         Stmt_i_body(c0);
; TRUSTED-NEXT:       for (int c0 = 0; c0 < n; c0 += 1)
; TRUSTED-NEXT:         for (int c1 = 0; c1 < n; c1 += 1)
; TRUSTED-NEXT:           Stmt_j_body(c0, c1);
; TRUSTED-NEXT:     }
; TRUSTED:      else
