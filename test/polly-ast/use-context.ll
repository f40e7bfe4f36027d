; What is known of the parameters simplifies bounds, unless that is turned off.
; RUN: %polly %s -polly-context='[n] -> { : n > 8 }' -passes='print<polly-ast>' -disable-output 2>&1 | FileCheck %s
; RUN: %polly %s -polly-context='[n] -> { : n > 8 }' -polly-ast-use-context=false -passes='print<polly-ast>' \
; RUN:   -disable-output 2>&1 | FileCheck %s --check-prefix=WITHOUT

; void f(long n, double *restrict a, double *restrict b) {
;   for (long i = 0; 4 * i < n; i++)
;     a[i] = 0;
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %mul = shl nsw i64 %i, 2
  %cmp = icmp slt i64 %mul, %n
  br i1 %cmp, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double 0.000000e+00, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /^if/,/^else/
; CHECK:      if (1 && 0 == n >= 4611686018427387905)
; CHECK:          for (int c0 = 0; c0 <= (n - 1) / 4; c0 += 1)
; CHECK-NEXT:       Stmt_for_body(c0);
; CHECK:      else

; WITHOUT:      if (1 && 0 == n >= 4611686018427387905)
; WITHOUT:          for (int c0 = 0; c0 <= floord(n - 1, 4); c0 += 1)
; WITHOUT-NEXT:       Stmt_for_body(c0);
; WITHOUT:      else
