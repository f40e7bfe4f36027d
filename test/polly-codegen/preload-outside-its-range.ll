; A load's !range holds only where the input loads. Taking %count >= 1 for granted would drop the test of %flag.
; RUN: %compare --fallback -passes=polly-codegen -polly-invariant-load-hoisting
@A = global [16 x i32] zeroinitializer
@count = global i64 0
@format = constant [4 x i8] c"%d\0A\00"
declare i32 @printf(ptr, ...)

define void @kernel(i64 %flag) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %wanted = icmp sgt i64 %flag, 0
  br i1 %wanted, label %test, label %latch
test:
  %count = load i64, ptr @count, !range !{i64 1, i64 100}
  %fits = icmp sle i64 %count, %flag
  br i1 %fits, label %write, label %latch
write:
  %cell = getelementptr inbounds i32, ptr @A, i64 %i
  store i32 1, ptr %cell
  br label %latch
latch:
  %next = add nsw i64 %i, 1
  %again = icmp slt i64 %next, 16
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

define i32 @main() {
  call void @kernel(i64 0)
  %first = load i32, ptr @A
  call i32 (ptr, ...) @printf(ptr @format, i32 %first)
  ret i32 0
}
