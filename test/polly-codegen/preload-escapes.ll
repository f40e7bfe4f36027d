; Code after the SCoP gets the hoisted value.
; RUN: %compare -passes=polly-codegen -polly-invariant-load-hoisting

@limit = global i32 17
@A = global [30 x i32] zeroinitializer
@format = private constant [4 x i8] c"%d\0A\00"

; int kernel(void) {
;   int i = 0, last;
;   do {
;     last = limit;
;     A[i++] = last;
;   } while (i < 30);
;   return last;
; }
define i32 @kernel() {
entry:
  br label %do.body
do.body:
  %i = phi i32 [ 0, %entry ], [ %i.next, %do.body ]
  %limit.val = load i32, ptr @limit
  %i.wide = zext nneg i32 %i to i64
  %A.i.ptr = getelementptr inbounds nuw i32, ptr @A, i64 %i.wide
  store i32 %limit.val, ptr %A.i.ptr
  %i.next = add nuw nsw i32 %i, 1
  %cmp = icmp samesign ult i32 %i, 29
  br i1 %cmp, label %do.body, label %do.end
do.end:
  ret i32 %limit.val
}

define i32 @main() {
entry:
  %kernel = call i32 @kernel()
  %printf = call i32 (ptr, ...) @printf(ptr @format, i32 %kernel)
  ret i32 0
}

declare i32 @printf(ptr, ...)
