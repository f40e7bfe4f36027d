; The sign of a parameter decides between a flow and an anti-dependence.
; RUN: %polly %s -passes='print<polly-dependences>' -disable-output 2>&1 | FileCheck %s

; void f(long n, long d, double *a) {
;   for (long i = 0; i < n; i++)
;     a[i + d] = a[i];
; }
define void @f(i64 %n, i64 %d, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  %a.i = load double, ptr %a.i.ptr
  %a.i.row = getelementptr double, ptr %a, i64 %i
  %a.i.d.ptr = getelementptr double, ptr %a.i.row, i64 %d
  store double %a.i, ptr %a.i.d.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED
; CHECK:          RAW dependences:
; CHECK-NEXT:         [n, d] -> { Stmt_for_body[i0] -> Stmt_for_body[d + i0] : d > 0 and 0 <= i0 < n - d }
; CHECK-NEXT:     WAR dependences:
; CHECK-NEXT:         [n, d] -> { Stmt_for_body[i0] -> Stmt_for_body[-d + i0] : d < 0 and 0 <= i0 < n and i0 < n + d }
; CHECK-NEXT:     WAW dependences:
; CHECK-NEXT:         [n, d] -> {  }
; CHECK-NEXT:     Reduction dependences:
; CHECK-NEXT:         [n, d] -> {  }
; CHECK-NEXT:     Transitive closure of reduction dependences:
; CHECK-NEXT:         [n, d] -> {  }
