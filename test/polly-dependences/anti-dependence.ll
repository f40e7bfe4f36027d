; A read must come before the write that replaces its value.
; RUN: %polly %s -passes='print<polly-dependences>' -disable-output 2>&1 | FileCheck %s

; void f(long n, double *restrict a, double *restrict b) {
;   for (long i = 0; i < n; i++)
;     a[i] = a[i + 1];
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.base = getelementptr inbounds nuw double, ptr %a, i64 %i
  %a.i.ptr = getelementptr inbounds nuw i8, ptr %a.i.base, i64 8
  %a.i = load double, ptr %a.i.ptr
  %a.i.ptr2 = getelementptr inbounds nuw double, ptr %a, i64 %i
  store double %a.i, ptr %a.i.ptr2
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED
; CHECK:          RAW dependences:
; CHECK-NEXT:         [n] -> {  }
; CHECK-NEXT:     WAR dependences:
; CHECK-NEXT:         [n] -> { Stmt_for_body[i0] -> Stmt_for_body[1 + i0] : 0 <= i0 <= -2 + n }
; CHECK-NEXT:     WAW dependences:
; CHECK-NEXT:         [n] -> {  }
; CHECK-NEXT:     Reduction dependences:
; CHECK-NEXT:         [n] -> {  }
; CHECK-NEXT:     Transitive closure of reduction dependences:
; CHECK-NEXT:         [n] -> {  }
