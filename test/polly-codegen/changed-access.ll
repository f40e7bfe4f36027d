; An imported relation gives the address, here of a transposed store.
; RUN: %{export} && sed -i 's/2i0 + i1/2i1 + i0/' %t.d/*.jscop
; RUN: %{import} && %t | FileCheck %s
; CHECK: 0 10 1 11

@B = global [2 x [2 x i32]] zeroinitializer
@format = private constant [13 x i8] c"%d %d %d %d\0A\00"

; void kernel(void) {
;   for (int i = 0; i < 2; i++)
;     for (int j = 0; j < 2; j++)
;       B[i][j] = 10 * i + j;
; }
define void @kernel() {
entry:
  br label %for.i
for.i:
  %i = phi i32 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp samesign ult i32 %i, 2
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i32 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp samesign ult i32 %j, 2
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.times.10 = mul nuw nsw i32 %i, 10
  %add = or disjoint i32 %i.times.10, %j
  %i.wide = zext nneg i32 %i to i64
  %B.i.row = getelementptr inbounds nuw [2 x i32], ptr @B, i64 %i.wide
  %j.wide = zext nneg i32 %j to i64
  %B.i.j.ptr = getelementptr inbounds nuw i32, ptr %B.i.row, i64 %j.wide
  store i32 %add, ptr %B.i.j.ptr
  %j.next = add nuw nsw i32 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
i.end:
  ret void
}

define i32 @main() {
entry:
  call void @kernel()
  %B.val = load i32, ptr @B
  %B.val2 = load i32, ptr getelementptr inbounds nuw (i8, ptr @B, i64 4)
  %B.val3 = load i32, ptr getelementptr inbounds nuw (i8, ptr @B, i64 8)
  %B.val4 = load i32, ptr getelementptr inbounds nuw (i8, ptr @B, i64 12)
  %printf = call i32 (ptr, ...) @printf(ptr @format, i32 %B.val, i32 %B.val2, i32 %B.val3, i32 %B.val4)
  ret i32 0
}

declare i32 @printf(ptr, ...)
