; The first value goes to every update, and every update to the use.
; RUN: %polly %s -passes='print<polly-dependences>' -disable-output 2>&1 | FileCheck %s

; void f(long n, unsigned *restrict a, unsigned *restrict sum) {
;   for (long i = 0; i < n; i++) {
;     sum[i] = 0;
;     for (long j = 0; j < n; j++)
;       sum[i] += i ^ j;
;     a[i] = sum[i];
;   }
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %sum) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %j.end ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %sum.i.ptr = getelementptr inbounds nuw i32, ptr %sum, i64 %i
  store i32 0, ptr %sum.i.ptr
  br label %for.j
for.j:
  %j = phi i64 [ 0, %i.body ], [ %j.next, %j.body ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %j.end
j.body:
  %xor = xor i64 %i, %j
  %sum.i.ptr2 = getelementptr inbounds nuw i32, ptr %sum, i64 %i
  %sum.i = load i32, ptr %sum.i.ptr2
  %xor.narrow = trunc i64 %xor to i32
  %conv = add i32 %sum.i, %xor.narrow
  store i32 %conv, ptr %sum.i.ptr2
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
j.end:
  %sum.i.ptr3 = getelementptr inbounds nuw i32, ptr %sum, i64 %i
  %sum.i2 = load i32, ptr %sum.i.ptr3
  %a.i.ptr = getelementptr inbounds nuw i32, ptr %a, i64 %i
  store i32 %sum.i2, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; RECORDED
; CHECK:          RAW dependences:
; CHECK-NEXT:         [n] -> { Stmt_i_body[i0] -> Stmt_j_body[i0, o1] : 0 <= i0 < n and 0 <= o1 < n; Stmt_j_body[i0, i1] -> Stmt_j_end[i0] : 0 <= i0 < n and 0 <= i1 < n }
; CHECK-NEXT:     WAR dependences:
; CHECK-NEXT:         [n] -> {  }
; CHECK-NEXT:     WAW dependences:
; CHECK-NEXT:         [n] -> { Stmt_i_body[i0] -> Stmt_j_body[i0, o1] : 0 <= i0 < n and 0 <= o1 < n }
; CHECK-NEXT:     Reduction dependences:
; CHECK-NEXT:         [n] -> { Stmt_j_body[i0, i1] -> Stmt_j_body[i0, 1 + i1] : 0 <= i0 < n and 0 <= i1 <= -2 + n }
; CHECK-NEXT:     Transitive closure of reduction dependences:
; CHECK-NEXT:         [n] -> { Stmt_j_body[i0, i1] -> Stmt_j_body[i0, o1] : 0 <= i0 < n and ((i1 < n and 0 <= o1 < i1) or (i1 >= 0 and i1 < o1 < n)) }
