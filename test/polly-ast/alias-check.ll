; The written range must be apart from the others.
; RUN: %polly %s -passes='print<polly-ast>' -disable-output 2>&1 | FileCheck %s

; void f(double *a, double *b, double *c) {
;   for (long i = 0; i < 64; i++)
;     a[i] = b[i + 1] + c[2 * i];
; }
define void @f(ptr %a, ptr %b, ptr %c) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp samesign ult i64 %i, 64
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %b.i.base = getelementptr inbounds nuw double, ptr %b, i64 %i
  %b.i.ptr = getelementptr inbounds nuw i8, ptr %b.i.base, i64 8
  %b.i = load double, ptr %b.i.ptr
  %arrayidx.idx = shl nuw nsw i64 %i, 4
  %c.ptr = getelementptr inbounds nuw i8, ptr %c, i64 %arrayidx.idx
  %c.val = load double, ptr %c.ptr
  %add = fadd double %b.i, %c.val
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double %add, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /^if/,/^else/
; CHECK:      if (1 && (&MemRef_c[127] <= &MemRef_a[0] || &MemRef_a[64] <= &MemRef_c[0]) && (&MemRef_b[65] <= &MemRef_a[0] || &MemRef_a[64] <= &MemRef_b[1]))
; CHECK:          for (int c0 = 0; c0 <= 63; c0 += 1)
; CHECK-NEXT:       Stmt_for_body(c0);
; CHECK:      else
