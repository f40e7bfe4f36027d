; An affine condition on a parameter becomes a branch with two arms.
; RUN: %compare -passes=polly-codegen -- %S/Inputs/arrays.c
; RUN: FileCheck %s < %t.out.ll
; CHECK: polly.then:
; CHECK: polly.else:

@A = global [30 x i32] zeroinitializer
@B = global [30 x i32] zeroinitializer

; void kernel(int flag) {
;   for (int i = 0; i < 30; i++)
;     if (flag > 2)
;       A[i] += i;
;     else
;       B[i] -= i;
; }
define void @kernel(i32 %flag) {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.inc ]
  %i.more = icmp samesign ult i32 %i, 30
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %cmp = icmp sgt i32 %flag, 2
  br i1 %cmp, label %if.then, label %if.else
if.then:
  %i.wide = zext nneg i32 %i to i64
  %A.i.ptr = getelementptr inbounds nuw i32, ptr @A, i64 %i.wide
  %A.i = load i32, ptr %A.i.ptr
  %add = add nsw i32 %A.i, %i
  store i32 %add, ptr %A.i.ptr
  br label %for.inc
if.else:
  %i.wide2 = zext nneg i32 %i to i64
  %B.i.ptr = getelementptr inbounds nuw i32, ptr @B, i64 %i.wide2
  %B.i = load i32, ptr %B.i.ptr
  %sub = sub nsw i32 %B.i, %i
  store i32 %sub, ptr %B.i.ptr
  br label %for.inc
for.inc:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  ret void
}

define i32 @main() {
entry:
  call void @kernel(i32 2)
  call void @kernel(i32 3)
  call void @kernel(i32 3)
  call void @show(i64 120, ptr @A)
  call void @show(i64 120, ptr @B)
  ret i32 0
}

declare void @show(i64, ptr)
