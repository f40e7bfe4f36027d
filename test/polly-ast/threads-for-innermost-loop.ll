; An innermost loop gets threads only by force.
; RUN: %polly %s -polly-parallel -passes='print<polly-ast>' -disable-output 2>&1 | FileCheck %s
; RUN: %polly %s -polly-parallel -polly-parallel-force -passes='print<polly-ast>' -disable-output 2>&1 \
; RUN:   | FileCheck %s --check-prefix=FORCED

; void f(long n, double *restrict a, double *restrict b) {
;   for (long i = 0; i < n; i++)
;     a[i] = b[i];
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %b.i.ptr = getelementptr inbounds nuw double, ptr %b, i64 %i
  %b.i = load double, ptr %b.i.ptr
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double %b.i, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /^if/,/^else/
; CHECK:      if (1 && 0 == n >= 1152921504606846977)
; CHECK:          #pragma simd
; CHECK-NEXT:     #pragma known-parallel
; CHECK-NEXT:     for (int c0 = 0; c0 < n; c0 += 1)
; CHECK-NEXT:       Stmt_for_body(c0);
; CHECK:      else

; FORCED:      if (1 && 0 == n >= 1152921504606846977)
; FORCED:          #pragma simd
; FORCED-NEXT:     #pragma omp parallel for
; FORCED-NEXT:     for (int c0 = 0; c0 < n; c0 += 1)
; FORCED-NEXT:       Stmt_for_body(c0);
; FORCED:      else
