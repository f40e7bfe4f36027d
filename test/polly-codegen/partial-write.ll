; A write happens only for the instances in its relation's domain.
; RUN: %{export} && sed -i 's/MemRef_B\[i0\]/& : i0 mod 2 = 1/' %t.d/*.jscop
; RUN: %{import} && %t | FileCheck %s
; CHECK: 0 8 0 10

@B = global [4 x i32] zeroinitializer
@format = private constant [13 x i8] c"%d %d %d %d\0A\00"

; void kernel(void) {
;   for (int i = 0; i < 4; i++)
;     B[i] = i + 7;
; }
define void @kernel() {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp samesign ult i32 %i, 4
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %i.plus.7 = add nuw nsw i32 %i, 7
  %i.wide = zext nneg i32 %i to i64
  %B.i.ptr = getelementptr inbounds nuw i32, ptr @B, i64 %i.wide
  store i32 %i.plus.7, ptr %B.i.ptr
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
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
