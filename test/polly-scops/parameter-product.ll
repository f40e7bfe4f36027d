; A product of parameters is one parameter, whatever its constant factor.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, long x, long y, float *a) {
;   for (long i = 0; i < n; i++)
;     a[i + 3 * x * y] = a[i + x * y];
; }
define void @f(i64 %n, i64 %x, i64 %y, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %x.times.y = mul nsw i64 %x, %y
  %a.i.row = getelementptr float, ptr %a, i64 %i
  %a.i.ptr = getelementptr float, ptr %a.i.row, i64 %x.times.y
  %a.i = load float, ptr %a.i.ptr
  %x.times.3 = mul nsw i64 %x, 3
  %mul = mul nsw i64 %x.times.3, %y
  %a.i.row2 = getelementptr float, ptr %a, i64 %i
  %a.i.ptr2 = getelementptr float, ptr %a.i.row2, i64 %mul
  store float %a.i, ptr %a.i.ptr2
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /^ +p\d|-> MemRef/
; CHECK:          p0: %n
; CHECK-NEXT:     p1: (%x * %y)
; CHECK:                      [n, p_1] -> { Stmt_for_body[i0] -> MemRef_a[p_1 + i0] };
; CHECK:                      [n, p_1] -> { Stmt_for_body[i0] -> MemRef_a[3p_1 + i0] };
