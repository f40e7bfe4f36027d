; If the loop may write what was hoisted, the original runs.
; RUN: %compare --fallback -passes=polly-codegen -polly-invariant-load-hoisting -- %S/Inputs/arrays.c

@A = global [30 x i32] zeroinitializer

; void kernel(int n, int *to, int *factor) {
;   for (int i = 0; i < n; i++)
;     to[i] += *factor;
; }
define void @kernel(i32 %n, ptr %to, ptr %factor) {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %factor.val = load i32, ptr %factor
  %i.wide = zext nneg i32 %i to i64
  %to.i.ptr = getelementptr inbounds nuw i32, ptr %to, i64 %i.wide
  %to.i = load i32, ptr %to.i.ptr
  %add = add nsw i32 %to.i, %factor.val
  store i32 %add, ptr %to.i.ptr
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  ret void
}

define i32 @main() {
entry:
  call void @fill_int(i64 30, ptr @A)
  call void @kernel(i32 30, ptr @A, ptr getelementptr inbounds nuw (i8, ptr @A, i64 40))
  call void @show(i64 120, ptr @A)
  ret i32 0
}

declare void @fill_int(i64, ptr)
declare void @show(i64, ptr)
