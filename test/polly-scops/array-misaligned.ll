; An offset that is no whole number of elements shrinks the element.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, char *a) {
;   for (long i = 0; i < n; i++)
;     *(int *)(a + 4 * i + 2) = 0;
; }
define void @f(i64 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %mul = shl nsw i64 %i, 2
  %a.base = getelementptr inbounds nuw i8, ptr %a, i64 %mul
  %a.ptr = getelementptr inbounds nuw i8, ptr %a.base, i64 2
  store i32 0, ptr %a.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /Element size|-> MemRef/
; CHECK:              i16 MemRef_a[*]; // Element size 2
; CHECK:              i16 MemRef_a[*]; // Element size 2
; CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[o0] : 2i0 < o0 <= 2 + 2i0 };
