; Each partial sum is read, so the updates keep their order.
; RUN: %polly %s -passes='print<polly-dependences>' -disable-output 2>&1 | FileCheck %s

; void f(long n, unsigned *restrict a, unsigned *restrict sum) {
;   for (long i = 0; i < n; i++) {
;     *sum += i;
;     for (long j = 0; j < n; j++)
;       a[j] += *sum;
;   }
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %sum) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %sum.val = load i32, ptr %sum
  %i.narrow = trunc i64 %i to i32
  %conv = add i32 %sum.val, %i.narrow
  store i32 %conv, ptr %sum
  br label %for.j
for.j:
  %j = phi i64 [ 0, %i.body ], [ %j.next, %j.body ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %sum.val2 = load i32, ptr %sum
  %a.j.ptr = getelementptr inbounds nuw i32, ptr %a, i64 %j
  %a.j = load i32, ptr %a.j.ptr
  %add = add i32 %a.j, %sum.val2
  store i32 %add, ptr %a.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED
; CHECK:          RAW dependences:
; CHECK-NEXT:         [n] -> { Stmt_i_body[i0] -> Stmt_j_body[i0, o1] : 0 <= i0 < n and 0 <= o1 < n; Stmt_i_body[i0] -> Stmt_i_body[1 + i0] : 0 <= i0 <= -2 + n }
; CHECK-NEXT:     WAR dependences:
; CHECK-NEXT:         [n] -> { Stmt_i_body[i0] -> Stmt_i_body[1 + i0] : 0 <= i0 <= -2 + n; Stmt_j_body[i0, i1] -> Stmt_i_body[1 + i0] : 0 <= i0 <= -2 + n and 0 <= i1 < n }
; CHECK-NEXT:     WAW dependences:
; CHECK-NEXT:         [n] -> { Stmt_i_body[i0] -> Stmt_i_body[1 + i0] : 0 <= i0 <= -2 + n }
; CHECK-NEXT:     Reduction dependences:
; CHECK-NEXT:         [n] -> { Stmt_j_body[i0, i1] -> Stmt_j_body[1 + i0, i1] : 0 <= i0 <= -2 + n and 0 <= i1 < n }
; CHECK-NEXT:     Transitive closure of reduction dependences:
; CHECK-NEXT:         [n] -> { Stmt_j_body[i0, i1] -> Stmt_j_body[o0, i1] : 0 <= i1 < n and ((i0 < n and 0 <= o0 < i0) or (i0 >= 0 and i0 < o0 < n)) }
