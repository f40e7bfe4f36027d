; The updates of an integer sum may be reversed.
; RUN: %{export} %s
; RUN: sed -i -e 's/-> \[i0\]/-> [-i0]/' %t.d/*.jscop
; RUN: %{import} %s 2>&1 | FileCheck %s

; void f(long n, unsigned *restrict a, unsigned *restrict sum) {
;   for (long i = 0; i < n; i++)
;     *sum += a[i];
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %sum) {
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
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /^if/,/^else/
; CHECK:      if (1 && 0 == n >= 2305843009213693953)
; CHECK:          for (int c0 = -n + 1; c0 <= 0; c0 += 1)
; CHECK-NEXT:       Stmt_for_body(-c0);
; CHECK:      else
