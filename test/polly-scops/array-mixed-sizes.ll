; The element is the smallest unit, and wider accesses span several.
; RUN: %polly %s -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

; void f(long n, short *a) {
;   for (long i = 0; i < n; i++)
;     ((long *)a)[i] = a[i];
; }
define void @f(i64 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw i16, ptr %a, i64 %i
  %a.i = load i16, ptr %a.i.ptr
  %a.i.wide = sext i16 %a.i to i64
  %a.i.ptr2 = getelementptr inbounds nuw i64, ptr %a, i64 %i
  store i64 %a.i.wide, ptr %a.i.ptr2
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

; RECORDED: /Element size|-> MemRef/
; CHECK:              i16 MemRef_a[*]; // Element size 2
; CHECK:              i16 MemRef_a[*]; // Element size 2
; CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[i0] };
; CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[o0] : 4i0 <= o0 <= 3 + 4i0 };
