; Arrays that are only read may overlap each other.
; RUN: %compare -passes=polly-codegen -- %S/Inputs/arrays.c

@A = global [20 x i32] zeroinitializer
@B = global [20 x i32] zeroinitializer

; void kernel(int n, int *to, int *x, int *y) {
;   for (int i = 0; i < n; i++)
;     to[i] = x[i] * y[i];
; }
define void @kernel(i32 %n, ptr %to, ptr %x, ptr %y) {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %i.wide = zext nneg i32 %i to i64
  %x.i.ptr = getelementptr inbounds nuw i32, ptr %x, i64 %i.wide
  %x.i = load i32, ptr %x.i.ptr
  %i.wide2 = zext nneg i32 %i to i64
  %y.i.ptr = getelementptr inbounds nuw i32, ptr %y, i64 %i.wide2
  %y.i = load i32, ptr %y.i.ptr
  %mul = mul nsw i32 %x.i, %y.i
  %i.wide3 = zext nneg i32 %i to i64
  %to.i.ptr = getelementptr inbounds nuw i32, ptr %to, i64 %i.wide3
  store i32 %mul, ptr %to.i.ptr
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  ret void
}

define i32 @main() {
entry:
  call void @fill_int(i64 20, ptr @A)
  call void @kernel(i32 20, ptr @B, ptr @A, ptr @A)
  call void @show(i64 80, ptr @B)
  ret i32 0
}

declare void @fill_int(i64, ptr)
declare void @show(i64, ptr)
