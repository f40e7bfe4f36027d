; The cases of an affine switch become domains, fall-through included.
; RUN: %compare -passes=polly-codegen -- %S/Inputs/arrays.c

@A = global [40 x i32] zeroinitializer

; void kernel(int n) {
;   for (int i = 0; i < n; i++)
;     switch (i % 4) {
;     case 0:
;       A[i] += 1;
;     case 1:
;       A[i] *= 3;
;       break;
;     default:
;       A[i] -= 7;
;     }
; }
define void @kernel(i32 %n) {
entry:
  br label %for.i
for.i:
  %i = phi i32 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %rem = and i32 %i, 3
  switch i32 %rem, label %sw.default [
    i32 0, label %sw.bb
    i32 1, label %sw.bb2
  ]
sw.bb:
  %i.wide = zext nneg i32 %i to i64
  %A.i.ptr = getelementptr inbounds nuw i32, ptr @A, i64 %i.wide
  %A.i = load i32, ptr %A.i.ptr
  %add = add nsw i32 %A.i, 1
  store i32 %add, ptr %A.i.ptr
  br label %sw.bb2
sw.bb2:
  %i.wide2 = zext nneg i32 %i to i64
  %A.i.ptr2 = getelementptr inbounds nuw i32, ptr @A, i64 %i.wide2
  %A.i2 = load i32, ptr %A.i.ptr2
  %mul = mul nsw i32 %A.i2, 3
  store i32 %mul, ptr %A.i.ptr2
  br label %i.latch
sw.default:
  %i.wide3 = zext nneg i32 %i to i64
  %A.i.ptr3 = getelementptr inbounds nuw i32, ptr @A, i64 %i.wide3
  %A.i3 = load i32, ptr %A.i.ptr3
  %sub = add nsw i32 %A.i3, -7
  store i32 %sub, ptr %A.i.ptr3
  br label %i.latch
i.latch:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
i.end:
  ret void
}

define i32 @main() {
entry:
  call void @fill_int(i64 40, ptr @A)
  call void @kernel(i32 39)
  call void @show(i64 160, ptr @A)
  ret i32 0
}

declare void @fill_int(i64, ptr)
declare void @show(i64, ptr)
