; A value that is computed anew from the counter wraps at its own width.
; RUN: %compare -passes=polly-codegen -- %S/Inputs/arrays.c

@A = global [700 x i32] zeroinitializer

; void kernel(int n) {
;   signed char small = 100;
;   for (int i = 0; i < n; i++, small += 5)
;     A[i] = small;
; }
define void @kernel(i32 %n) {
entry:
  br label %for.cond
for.cond:
  %small = phi i8 [ 100, %entry ], [ %small.next, %for.body ]
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %small.wide = sext i8 %small to i32
  %i.wide = zext nneg i32 %i to i64
  %A.i.ptr = getelementptr inbounds nuw i32, ptr @A, i64 %i.wide
  store i32 %small.wide, ptr %A.i.ptr
  %i.next = add nuw nsw i32 %i, 1
  %small.next = add i8 %small, 5
  br label %for.cond
for.end:
  ret void
}

define i32 @main() {
entry:
  call void @kernel(i32 700)
  call void @show(i64 2800, ptr @A)
  ret i32 0
}

declare void @show(i64, ptr)
