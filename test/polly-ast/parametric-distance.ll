; The distance may depend on a parameter.
; RUN: %polly %s -polly-ast-detect-parallel -passes='print<polly-ast>' -disable-output 2>&1 | FileCheck %s

; void f(int d, double *a) {
;   for (long i = 0; i < 100; i++)
;     a[i + d] = a[i];
; }
define void @f(i32 %d, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp samesign ult i64 %i, 100
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  %a.i = load double, ptr %a.i.ptr
  %d.wide = sext i32 %d to i64
  %a.i.row = getelementptr double, ptr %a, i64 %i
  %a.i.d.ptr = getelementptr double, ptr %a.i.row, i64 %d.wide
  store double %a.i, ptr %a.i.d.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /^if/,/^else/
; CHECK:      if (1)
; CHECK:          #pragma minimal dependence distance: max(-d, d)
; CHECK-NEXT:     for (int c0 = 0; c0 <= 99; c0 += 1)
; CHECK-NEXT:       Stmt_for_body(c0);
; CHECK:      else
