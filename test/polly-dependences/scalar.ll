; A scalar is one element that all iterations share.
; RUN: %polly %s -passes='print<polly-dependences>' -disable-output 2>&1 | FileCheck %s

; void f(long n, double *restrict a, double *restrict b) {
;   for (long i = 0; i < n; i++) {
;     double t = b[i];
;     for (long j = 0; j < n; j++)
;       a[j] = t;
;   }
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %b.i.ptr = getelementptr inbounds nuw double, ptr %b, i64 %i
  %b.i = load double, ptr %b.i.ptr
  br label %for.j
for.j:
  %j = phi i64 [ 0, %i.body ], [ %j.next, %j.body ]
  %j.more = icmp slt i64 %j, %n
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %a.j.ptr = getelementptr inbounds nuw double, ptr %a, i64 %j
  store double %b.i, ptr %a.j.ptr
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
; CHECK-NEXT:         [n] -> { Stmt_i_body[i0] -> Stmt_j_body[i0, o1] : 0 <= i0 < n and 0 <= o1 < n }
; CHECK-NEXT:     WAR dependences:
; CHECK-NEXT:         [n] -> { Stmt_j_body[i0, i1] -> Stmt_i_body[1 + i0] : 0 <= i0 <= -2 + n and 0 <= i1 < n }
; CHECK-NEXT:     WAW dependences:
; CHECK-NEXT:         [n] -> { Stmt_i_body[i0] -> Stmt_i_body[1 + i0] : 0 <= i0 <= -2 + n; Stmt_j_body[i0, i1] -> Stmt_j_body[1 + i0, i1] : 0 <= i0 <= -2 + n and 0 <= i1 < n }
; CHECK-NEXT:     Reduction dependences:
; CHECK-NEXT:         [n] -> {  }
; CHECK-NEXT:     Transitive closure of reduction dependences:
; CHECK-NEXT:         [n] -> {  }
