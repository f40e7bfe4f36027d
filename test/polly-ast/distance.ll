; The least distance of a carried dependence.
; RUN: %polly %s -polly-ast-detect-parallel -passes='print<polly-ast>' -disable-output 2>&1 | FileCheck %s

; void f(long n, double *restrict a, double *restrict b) {
;   for (long i = 0; i < n; i++)
;     a[i + 7] = a[i] + a[i + 4];
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  %a.i = load double, ptr %a.i.ptr
  %a.i.base = getelementptr inbounds nuw double, ptr %a, i64 %i
  %a.i.ptr2 = getelementptr inbounds nuw i8, ptr %a.i.base, i64 32
  %a.i2 = load double, ptr %a.i.ptr2
  %add = fadd double %a.i, %a.i2
  %a.i.base2 = getelementptr inbounds nuw double, ptr %a, i64 %i
  %a.i.ptr3 = getelementptr inbounds nuw i8, ptr %a.i.base2, i64 56
  store double %add, ptr %a.i.ptr3
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /^if/,/^else/
; CHECK:      if (1 && 0 == n >= 1152921504606846970)
; CHECK:          #pragma minimal dependence distance: 3
; CHECK-NEXT:     for (int c0 = 0; c0 < n; c0 += 1)
; CHECK-NEXT:       Stmt_for_body(c0);
; CHECK:      else
