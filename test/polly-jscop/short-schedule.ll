; Times of different lengths are filled with zeros.
; RUN: %{export} %s
; RUN: sed -i -e 's/-> \[0, i0\]/-> [i0]/' -e 's/-> \[1, i0\]/-> [i0, 1]/' %t.d/*.jscop
; RUN: %{import} %s 2>&1 | FileCheck %s

; void f(long n, double *restrict a, double *restrict b) {
;   for (long i = 0; i < n; i++)
;     a[i] = 1;
;   for (long i = 0; i < n; i++)
;     b[i] = a[i];
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.cond2.preheader
for.body:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double 1.000000e+00, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.cond2.preheader:
  br label %for.cond2
for.cond2:
  %i2 = phi i64 [ %i2.next, %for.body4 ], [ 0, %for.cond2.preheader ]
  %i2.more = icmp slt i64 %i2, %n
  br i1 %i2.more, label %for.body4, label %for.end9
for.body4:
  %a.i2.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i2
  %a.i2 = load double, ptr %a.i2.ptr
  %b.i2.ptr = getelementptr inbounds nuw double, ptr %b, i64 %i2
  store double %a.i2, ptr %b.i2.ptr
  %i2.next = add nuw nsw i64 %i2, 1
  br label %for.cond2
for.end9:
  ret void
}

; RECORDED: /^if/,/^else/
; CHECK:      if (1 && 0 == n >= 1152921504606846977)
; CHECK:          for (int c0 = 0; c0 < n; c0 += 1) {
; CHECK-NEXT:       Stmt_for_body(c0);
; CHECK-NEXT:       Stmt_for_body4(c0);
; CHECK-NEXT:     }
; CHECK:      else
