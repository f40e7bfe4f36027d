; A hoisted load does not touch a pointer that the input would not have read.
; RUN: %compare -passes=polly-codegen -polly-invariant-load-hoisting -- %S/Inputs/arrays.c
; RUN: FileCheck %s < %t.out.ll
; CHECK: polly.preload:

@A = global [30 x i32] zeroinitializer

; void kernel(int n, int scaled, int *restrict factor) {
;   for (int i = 0; i < n; i++)
;     if (scaled > 0)
;       A[i] *= *factor;
;     else
;       A[i] += 1;
; }
define void @kernel(i32 %n, i32 %scaled, ptr noalias %factor) {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.inc ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %cmp = icmp sgt i32 %scaled, 0
  br i1 %cmp, label %if.then, label %if.else
if.then:
  %factor.val = load i32, ptr %factor
  %i.wide = zext nneg i32 %i to i64
  %A.i.ptr = getelementptr inbounds nuw i32, ptr @A, i64 %i.wide
  %A.i = load i32, ptr %A.i.ptr
  %mul = mul nsw i32 %A.i, %factor.val
  store i32 %mul, ptr %A.i.ptr
  br label %for.inc
if.else:
  %i.wide2 = zext nneg i32 %i to i64
  %A.i.ptr2 = getelementptr inbounds nuw i32, ptr @A, i64 %i.wide2
  %A.i2 = load i32, ptr %A.i.ptr2
  %add = add nsw i32 %A.i2, 1
  store i32 %add, ptr %A.i.ptr2
  br label %for.inc
for.inc:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  ret void
}

define i32 @main() {
entry:
  %compoundliteral = alloca i32
  call void @kernel(i32 30, i32 0, ptr null)
  call void @kernel(i32 0, i32 1, ptr null)
  store i32 5, ptr %compoundliteral
  call void @kernel(i32 20, i32 1, ptr %compoundliteral)
  call void @show(i64 120, ptr @A)
  ret i32 0
}

declare void @show(i64, ptr)
