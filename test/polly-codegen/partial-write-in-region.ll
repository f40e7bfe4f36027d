; The guard of a partial write splits a block of a region, whose phi still gets its value.
; RUN: %{export} && sed -i 's/MemRef_B\[i0\]/& : i0 >= 2/' %t.d/*.jscop
; RUN: %{import} && %t | FileCheck %s
; CHECK: 0 0 0 5, 2 -1 -1 5

@A = global [4 x i32] [i32 1, i32 0, i32 0, i32 4]
@B = global [4 x i32] zeroinitializer
@format = private constant [26 x i8] c"%d %d %d %d, %d %d %d %d\0A\00"

; int A[4] = {1, 0, 0, 4}, B[4];
; void kernel(void) {
;   for (int i = 0; i < 4; i++) {
;     int x = -1;
;     if (A[i])
;       B[i] = x = A[i] + 1;
;     A[i] = x;
;   }
; }
define void @kernel() {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %if.end ]
  %i.more = icmp samesign ult i32 %i, 4
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %i.wide = zext nneg i32 %i to i64
  %A.i.ptr = getelementptr inbounds nuw i32, ptr @A, i64 %i.wide
  %A.i = load i32, ptr %A.i.ptr
  %tobool.not = icmp eq i32 %A.i, 0
  br i1 %tobool.not, label %if.end, label %if.then
if.then:
  %i.wide2 = zext nneg i32 %i to i64
  %A.i.ptr2 = getelementptr inbounds nuw i32, ptr @A, i64 %i.wide2
  %A.i2 = load i32, ptr %A.i.ptr2
  %add = add nsw i32 %A.i2, 1
  %i.wide3 = zext nneg i32 %i to i64
  %B.i.ptr = getelementptr inbounds nuw i32, ptr @B, i64 %i.wide3
  store i32 %add, ptr %B.i.ptr
  br label %if.end
if.end:
  %x = phi i32 [ %add, %if.then ], [ -1, %for.body ]
  %i.wide4 = zext nneg i32 %i to i64
  %A.i.ptr3 = getelementptr inbounds nuw i32, ptr @A, i64 %i.wide4
  store i32 %x, ptr %A.i.ptr3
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
  %A.val = load i32, ptr @A
  %A.val2 = load i32, ptr getelementptr inbounds nuw (i8, ptr @A, i64 4)
  %A.val3 = load i32, ptr getelementptr inbounds nuw (i8, ptr @A, i64 8)
  %A.val4 = load i32, ptr getelementptr inbounds nuw (i8, ptr @A, i64 12)
  %printf = call i32 (ptr, ...) @printf(ptr @format, i32 %B.val, i32 %B.val2, i32 %B.val3, i32 %B.val4, i32 %A.val, i32 %A.val2, i32 %A.val3, i32 %A.val4)
  ret i32 0
}

declare i32 @printf(ptr, ...)
