; Remainders of negative parameters keep C's sign.
; RUN: %compare -passes=polly-codegen -- %S/Inputs/arrays.c

@A = global [40 x i32] zeroinitializer

; void kernel(int shift) {
;   for (int i = 0; i < 40; i++)
;     if ((i + shift) % 3 == 0)
;       A[i] += 1;
;     else if ((i + shift) % 4 == -1)
;       A[i] += 100;
; }
define void @kernel(i32 %shift) {
entry:
  br label %for.i
for.i:
  %i = phi i32 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp samesign ult i32 %i, 40
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %i.plus.shift = add nsw i32 %i, %shift
  %rem = srem i32 %i.plus.shift, 3
  %cmp = icmp eq i32 %rem, 0
  br i1 %cmp, label %if.then, label %if.else
if.then:
  %i.wide = zext nneg i32 %i to i64
  %A.i.ptr = getelementptr inbounds nuw i32, ptr @A, i64 %i.wide
  %A.i = load i32, ptr %A.i.ptr
  %add = add nsw i32 %A.i, 1
  store i32 %add, ptr %A.i.ptr
  br label %i.latch
if.else:
  %i.plus.shift2 = add nsw i32 %i, %shift
  %rem2 = srem i32 %i.plus.shift2, 4
  %cmp2 = icmp eq i32 %rem2, -1
  br i1 %cmp2, label %if.then2, label %i.latch
if.then2:
  %i.wide2 = zext nneg i32 %i to i64
  %A.i.ptr2 = getelementptr inbounds nuw i32, ptr @A, i64 %i.wide2
  %A.i2 = load i32, ptr %A.i.ptr2
  %add2 = add nsw i32 %A.i2, 100
  store i32 %add2, ptr %A.i.ptr2
  br label %i.latch
i.latch:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
i.end:
  ret void
}

define i32 @main() {
entry:
  call void @kernel(i32 0)
  call void @kernel(i32 -17)
  call void @kernel(i32 -100)
  call void @kernel(i32 5)
  call void @show(i64 160, ptr @A)
  ret i32 0
}

declare void @show(i64, ptr)
