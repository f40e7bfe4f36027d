; A switch on data keeps its cases.
; RUN: %compare -passes=polly-codegen -- %S/Inputs/arrays.c
; RUN: FileCheck %s < %t.out.ll
; CHECK: polly.start:
; CHECK: switch i32 {{.*}}, label %polly.stmt.

@A = global [60 x i32] zeroinitializer
@B = global [60 x i32] zeroinitializer

; void kernel(int n) {
;   for (int i = 0; i < n; i++)
;     switch (A[i] & 7) {
;     case 1:
;     case 5:
;       B[i] = i;
;     case 2:
;       A[i] += 3;
;       break;
;     case 7:
;       B[i] = -1;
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
  %i.wide = zext nneg i32 %i to i64
  %A.i.ptr = getelementptr inbounds nuw i32, ptr @A, i64 %i.wide
  %A.i = load i32, ptr %A.i.ptr
  %and = and i32 %A.i, 7
  switch i32 %and, label %i.latch [
    i32 1, label %sw.bb
    i32 5, label %sw.bb
    i32 2, label %sw.bb2
    i32 7, label %sw.bb3
  ]
sw.bb:
  %i.wide2 = zext nneg i32 %i to i64
  %B.i.ptr = getelementptr inbounds nuw i32, ptr @B, i64 %i.wide2
  store i32 %i, ptr %B.i.ptr
  br label %sw.bb2
sw.bb2:
  %i.wide3 = zext nneg i32 %i to i64
  %A.i.ptr2 = getelementptr inbounds nuw i32, ptr @A, i64 %i.wide3
  %A.i2 = load i32, ptr %A.i.ptr2
  %add = add nsw i32 %A.i2, 3
  store i32 %add, ptr %A.i.ptr2
  br label %i.latch
sw.bb3:
  %i.wide4 = zext nneg i32 %i to i64
  %B.i.ptr2 = getelementptr inbounds nuw i32, ptr @B, i64 %i.wide4
  store i32 -1, ptr %B.i.ptr2
  br label %i.latch
i.latch:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
i.end:
  ret void
}

define i32 @main() {
entry:
  call void @fill_int(i64 60, ptr @A)
  call void @kernel(i32 60)
  call void @show(i64 240, ptr @A)
  call void @show(i64 240, ptr @B)
  ret i32 0
}

declare void @fill_int(i64, ptr)
declare void @show(i64, ptr)
