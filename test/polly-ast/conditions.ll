; Affine branches become bounds, strides and guards.
; RUN: %polly %s -passes='print<polly-ast>' -disable-output 2>&1 | FileCheck %s

; void f(long n, double *restrict a, double *restrict b) {
;   for (long i = 0; i < n; i++)
;     if (i % 3 == 0)
;       a[i] = 1;
;     else if (i > 10)
;       b[i] = 2;
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %rem = urem i64 %i, 3
  %cmp = icmp eq i64 %rem, 0
  br i1 %cmp, label %if.then, label %if.else
if.then:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double 1.000000e+00, ptr %a.i.ptr
  br label %i.latch
if.else:
  %cmp2 = icmp samesign ugt i64 %i, 10
  br i1 %cmp2, label %if.then2, label %i.latch
if.then2:
  %b.i.ptr = getelementptr inbounds nuw double, ptr %b, i64 %i
  store double 2.000000e+00, ptr %b.i.ptr
  br label %i.latch
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED: /^if/,/^else/
; CHECK:      if (1 && 0 == n >= 1152921504606846977)
; CHECK:          for (int c0 = 0; c0 < n; c0 += 1) {
; CHECK-NEXT:       if (c0 >= 11 && c0 % 3 >= 1) {
; CHECK-NEXT:         Stmt_if_then2(c0);
; CHECK-NEXT:       } else if (c0 % 3 == 0) {
; CHECK-NEXT:         Stmt_if_then(c0);
; CHECK-NEXT:       }
; CHECK-NEXT:     }
; CHECK:      else
