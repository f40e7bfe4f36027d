; A division stays behind the test of its divisor.
; RUN: %compare -passes=polly-codegen -- %S/Inputs/arrays.c

@A = global [60 x i32] zeroinitializer
@B = global [60 x i32] zeroinitializer

; void kernel(int n) {
;   for (int i = 0; i < n; i++)
;     if (A[i] & 3)
;       B[i] = 1000 / (A[i] & 3);
; }
define void @kernel(i32 %n) {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.inc ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %i.wide = zext nneg i32 %i to i64
  %A.i.ptr = getelementptr inbounds nuw i32, ptr @A, i64 %i.wide
  %A.i = load i32, ptr %A.i.ptr
  %and = and i32 %A.i, 3
  %tobool.not = icmp eq i32 %and, 0
  br i1 %tobool.not, label %for.inc, label %if.then
if.then:
  %i.wide2 = zext nneg i32 %i to i64
  %A.i.ptr2 = getelementptr inbounds nuw i32, ptr @A, i64 %i.wide2
  %A.i2 = load i32, ptr %A.i.ptr2
  %and2 = and i32 %A.i2, 3
  %div = udiv i32 1000, %and2
  %i.wide3 = zext nneg i32 %i to i64
  %B.i.ptr = getelementptr inbounds nuw i32, ptr @B, i64 %i.wide3
  store i32 %div, ptr %B.i.ptr
  br label %for.inc
for.inc:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  ret void
}

define i32 @main() {
entry:
  call void @fill_int(i64 60, ptr @A)
  call void @kernel(i32 60)
  call void @show(i64 240, ptr @B)
  ret i32 0
}

declare void @fill_int(i64, ptr)
declare void @show(i64, ptr)
