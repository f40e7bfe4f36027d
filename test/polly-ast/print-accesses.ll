; Accesses are printed on the loop counters; one that is not affine has no subscript.
; RUN: %polly %s -polly-ast-print-accesses -polly-allow-nonaffine -passes='print<polly-ast>' -disable-output 2>&1 \
; RUN:   | FileCheck %s

; void f(long n, double *restrict a, double *restrict b) {
;   for (long i = 0; i < n; i++)
;     a[i * i] = b[2 * i + 1];
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %offset = shl nuw nsw i64 %i, 4
  %b.offset.base = getelementptr inbounds nuw i8, ptr %b, i64 %offset
  %b.offset.ptr = getelementptr inbounds nuw i8, ptr %b.offset.base, i64 8
  %b.offset = load double, ptr %b.offset.ptr
  %i.times.i = mul nuw nsw i64 %i, %i
  %a.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i.times.i
  store double %b.offset, ptr %a.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /^if/,/^else/
; CHECK:      if (1 && 0 == n >= 576460752303423489)
; CHECK:          for (int c0 = 0; c0 < n; c0 += 1)
; CHECK-NEXT:       Stmt_for_body(
; CHECK-NEXT:         /* read  */ &MemRef_b[2 * c0 + 1]
; CHECK-NEXT:         /* write */  MemRef_a[*]
; CHECK-NEXT:       );
; CHECK:      else
