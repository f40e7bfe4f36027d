; A loop that carries only reductions names their operators and arrays.
; RUN: %polly %s -polly-ast-detect-parallel -polly-stmt-granularity=bb -passes='print<polly-ast>' -disable-output 2>&1 \
; RUN:   | FileCheck %s

; void f(long n, unsigned *restrict a, unsigned *restrict sum, unsigned *restrict mask) {
;   for (long i = 0; i < n; i++) {
;     *sum += a[i];
;     *mask |= a[i];
;   }
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %sum, ptr noalias %mask) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw i32, ptr %a, i64 %i
  %a.i = load i32, ptr %a.i.ptr
  %sum.val = load i32, ptr %sum
  %add = add i32 %sum.val, %a.i
  store i32 %add, ptr %sum
  %mask.val = load i32, ptr %mask
  %or = or i32 %mask.val, %a.i
  store i32 %or, ptr %mask
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /^if/,/^else/
; CHECK:      if (1 && 0 == n >= 2305843009213693953)
; CHECK:          #pragma simd reduction (+ : MemRef_sum) reduction (| : MemRef_mask)
; CHECK-NEXT:     #pragma known-parallel reduction (+ : MemRef_sum) reduction (| : MemRef_mask)
; CHECK-NEXT:     for (int c0 = 0; c0 < n; c0 += 1)
; CHECK-NEXT:       Stmt_for_body(c0);
; CHECK:      else
