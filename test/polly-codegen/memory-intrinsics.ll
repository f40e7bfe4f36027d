; memset and memcpy are statements like any other.
; RUN: %compare -passes=polly-codegen -- %S/Inputs/arrays.c

@A = global [20 x [32 x i8]] zeroinitializer
@B = global [20 x [32 x i8]] zeroinitializer

; void kernel(int n) {
;   for (int i = 0; i < n; i++) {
;     __builtin_memset(A[i], i, 20);
;     __builtin_memcpy(B[i] + 3, A[i] + 10, 17);
;   }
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
  %A.i.ptr = getelementptr inbounds nuw [32 x i8], ptr @A, i64 %i.wide
  %i.narrow = trunc i32 %i to i8
  call void @llvm.memset.p0.i64(ptr align 16 %A.i.ptr, i8 %i.narrow, i64 20, i1 false)
  %i.wide2 = zext nneg i32 %i to i64
  %B.i.row = getelementptr inbounds nuw [32 x i8], ptr @B, i64 %i.wide2
  %B.i.ptr = getelementptr inbounds nuw i8, ptr %B.i.row, i64 3
  %i.wide3 = zext nneg i32 %i to i64
  %A.i.row = getelementptr inbounds nuw [32 x i8], ptr @A, i64 %i.wide3
  %A.i.ptr2 = getelementptr inbounds nuw i8, ptr %A.i.row, i64 10
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %B.i.ptr, ptr align 2 %A.i.ptr2, i64 17, i1 false)
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  ret void
}

define i32 @main() {
entry:
  call void @kernel(i32 20)
  call void @show(i64 640, ptr @A)
  call void @show(i64 640, ptr @B)
  ret i32 0
}

declare void @show(i64, ptr)
