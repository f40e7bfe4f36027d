; Two edges leave the region, and a phi after it tells which.
; RUN: %compare -passes=polly-codegen
@A = global [64 x i32] zeroinitializer
@format = constant [10 x i8] c"%d %d %d\0A\00"
declare i32 @printf(ptr, ...)

define i32 @kernel(i64 %n) {
entry:
  br label %head
head:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %cell = getelementptr inbounds i32, ptr @A, i64 %i
  %old = load i32, ptr %cell
  %new = add i32 %old, 5
  store i32 %new, ptr %cell
  %stop = icmp eq i64 %i, %n
  br i1 %stop, label %exit, label %latch
latch:
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, 20
  br i1 %more, label %head, label %exit
exit:
  %how = phi i32 [ %new, %head ], [ -1, %latch ]
  fence seq_cst
  ret i32 %how
}

define i32 @main() {
  %a = call i32 @kernel(i64 3)
  %b = call i32 @kernel(i64 40)
  %c = call i32 @kernel(i64 3)
  call i32 (ptr, ...) @printf(ptr @format, i32 %a, i32 %b, i32 %c)
  ret i32 0
}
