; A counter that halts at its end and raises a flag becomes a plain one, unless the end is the greatest integer.
; RUN: %compare -passes='hedra-version-nests,early-cse,simplifycfg,adce,loop-simplify,polly-codegen'

@a = global [4 x i64] zeroinitializer
@format = constant [5 x i8] c"%ld\0A\00"

define void @kernel(i8 %first, i8 %last) {
entry:
  br label %header
header:
  %i = phi i8 [ %first, %entry ], [ %next, %body ]
  %flag = phi i8 [ 0, %entry ], [ %next.flag, %body ]
  %raised = trunc i8 %flag to i1
  %beyond = icmp sgt i8 %i, %last
  %done = select i1 %raised, i1 true, i1 %beyond
  br i1 %done, label %exit, label %body
body:
  %before = icmp slt i8 %i, %last
  %step = zext i1 %before to i8
  %next = add nsw i8 %i, %step
  %next.flag = select i1 %before, i8 %flag, i8 1
  %wide = sext i8 %i to i64
  %old = load i64, ptr @a
  %sum = add i64 %old, %wide
  store i64 %sum, ptr @a
  br label %header
exit:
  ret void
}

define i32 @main() {
  call void @kernel(i8 -3, i8 9)
  call void @kernel(i8 5, i8 4)
  call void @kernel(i8 120, i8 127)
  %sum = load i64, ptr @a
  call i32 (ptr, ...) @printf(ptr @format, i64 %sum)
  ret i32 0
}

declare i32 @printf(ptr, ...)
