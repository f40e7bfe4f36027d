; Each dependence names its array.
; RUN: %polly %s -polly-stmt-granularity=bb -polly-dependences-analysis-level=reference-wise \
; RUN:   -passes='print<polly-dependences>' -disable-output 2>&1 | FileCheck %s

; void f(long n, double *restrict a, double *restrict b) {
;   for (long i = 0; i < n; i++) {
;     a[i + 1] = a[i];
;     b[i + 3] = b[i];
;   }
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw double, ptr %a, i64 %i
  %a.i = load double, ptr %a.i.ptr
  %a.i.base = getelementptr inbounds nuw double, ptr %a, i64 %i
  %a.i.ptr2 = getelementptr inbounds nuw i8, ptr %a.i.base, i64 8
  store double %a.i, ptr %a.i.ptr2
  %b.i.ptr = getelementptr inbounds nuw double, ptr %b, i64 %i
  %b.i = load double, ptr %b.i.ptr
  %b.i.base = getelementptr inbounds nuw double, ptr %b, i64 %i
  %b.i.ptr2 = getelementptr inbounds nuw i8, ptr %b.i.base, i64 24
  store double %b.i, ptr %b.i.ptr2
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /RAW/,/WAR/
; CHECK:          RAW dependences:
; CHECK-NEXT:         [n] -> { [Stmt_for_body[i0] -> MemRef_a[]] -> [Stmt_for_body[1 + i0] -> MemRef_a[]] : 0 <= i0 <= -2 + n; [Stmt_for_body[i0] -> MemRef_b[]] -> [Stmt_for_body[3 + i0] -> MemRef_b[]] : 0 <= i0 <= -4 + n; Stmt_for_body[i0] -> Stmt_for_body[3 + i0] : 0 <= i0 <= -4 + n; Stmt_for_body[i0] -> Stmt_for_body[1 + i0] : 0 <= i0 <= -2 + n }
; CHECK-NEXT:     WAR dependences:
