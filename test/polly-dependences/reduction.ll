; The updates of an integer sum may run in any order.
; RUN: %polly %s -passes='print<polly-dependences>' -disable-output 2>&1 | FileCheck %s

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

; RECORDED
; CHECK:          RAW dependences:
; CHECK-NEXT:         [n] -> {  }
; CHECK-NEXT:     WAR dependences:
; CHECK-NEXT:         [n] -> {  }
; CHECK-NEXT:     WAW dependences:
; CHECK-NEXT:         [n] -> {  }
; CHECK-NEXT:     Reduction dependences:
; CHECK-NEXT:         [n] -> { Stmt_for_body[i0] -> Stmt_for_body[1 + i0] : 0 <= i0 <= -2 + n }
; CHECK-NEXT:     Transitive closure of reduction dependences:
; CHECK-NEXT:         [n] -> { Stmt_for_body[i0] -> Stmt_for_body[o0] : (i0 < n and 0 <= o0 < i0) or (i0 >= 0 and i0 < o0 < n) }
