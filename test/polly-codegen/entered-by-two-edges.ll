; Each edge into the region brings its own first value of a phi.
; RUN: %compare -passes=polly-codegen
@A = global [16 x i32] [i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8,
                        i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16]
@format = constant [7 x i8] c"%d %d\0A\00"
declare i32 @printf(ptr, ...)

define i32 @kernel(i1 %direct) {
entry:
  fence seq_cst
  br i1 %direct, label %loop, label %detour
detour:
  fence seq_cst
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ 0, %detour ], [ %next, %loop ]
  %sum = phi i32 [ 1000, %entry ], [ 2000, %detour ], [ %more, %loop ]
  %cell = getelementptr inbounds i32, ptr @A, i64 %i
  %value = load i32, ptr %cell
  %more = add i32 %sum, %value
  %next = add nsw i64 %i, 1
  %again = icmp slt i64 %next, 16
  br i1 %again, label %loop, label %exit
exit:
  fence seq_cst
  ret i32 %more
}

define i32 @main() {
  %a = call i32 @kernel(i1 true)
  %b = call i32 @kernel(i1 false)
  call i32 (ptr, ...) @printf(ptr @format, i32 %a, i32 %b)
  ret i32 0
}
