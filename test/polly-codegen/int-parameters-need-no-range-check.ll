; With 32-bit parameters every bound provably fits 64 bits, even at their limits.
; RUN: %compare -passes=polly-opt-isl,polly-codegen -- %S/Inputs/arrays.c
; RUN: FileCheck %s --implicit-check-not=polly.fits --implicit-check-not=' i128' < %t.out.ll
; CHECK: polly.start:

@A = global [40 x [40 x i32]] zeroinitializer

; void kernel(int start, int end) {
;   for (int i = start; i < end; i++)
;     for (int j = 0; j < 40; j++)
;       A[j][i - start] = i - j;
; }
define void @kernel(i32 %start, i32 %end) {
entry:
  br label %for.i
for.i:
  %i = phi i32 [ %start, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i32 %i, %end
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i32 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp samesign ult i32 %j, 40
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.minus.j = sub nsw i32 %i, %j
  %j.wide = zext nneg i32 %j to i64
  %A.j.row = getelementptr inbounds nuw [40 x i32], ptr @A, i64 %j.wide
  %i.minus.start = sub nsw i32 %i, %start
  %i.minus.start.wide = sext i32 %i.minus.start to i64
  %A.j.ptr = getelementptr inbounds i32, ptr %A.j.row, i64 %i.minus.start.wide
  store i32 %i.minus.j, ptr %A.j.ptr
  %j.next = add nuw nsw i32 %j, 1
  br label %for.j
i.latch:
  %i.next = add nsw i32 %i, 1
  br label %for.i
i.end:
  ret void
}

define i32 @main() {
entry:
  call void @kernel(i32 2147483607, i32 2147483647)
  call void @show(i64 6400, ptr @A)
  ret i32 0
}

declare void @show(i64, ptr)
