; The guard in front of a loop skips it for zero and negative counts.
; RUN: %compare -passes=polly-codegen -- %S/Inputs/arrays.c

@A = global [10 x i32] zeroinitializer

; void kernel(int n) {
;   for (int i = 0; i < n; i++)
;     A[i] += 1;
; }
define void @kernel(i32 %n) {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %i.wide = zext nneg i32 %i to i64
  %A.i.ptr = getelementptr inbounds nuw i32, ptr @A, i64 %i.wide
  %A.i = load i32, ptr %A.i.ptr
  %add = add nsw i32 %A.i, 1
  store i32 %add, ptr %A.i.ptr
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  ret void
}

define i32 @main() {
entry:
  call void @kernel(i32 0)
  call void @kernel(i32 -5)
  call void @kernel(i32 -2147483648)
  call void @kernel(i32 1)
  call void @show(i64 40, ptr @A)
  ret i32 0
}

declare void @show(i64, ptr)
