; A loop that meets its bound only after its counter has wrapped is not taken to be empty.
; RUN: %compare --fallback -passes=polly-codegen

@a = internal global [1 x i32] zeroinitializer
@format = private constant [4 x i8] c"%d\0A\00"

; void f(unsigned char from, unsigned char to, int *a) {
;   for (unsigned char i = from; i != to; i++)
;     a[0] += 1;
; }
define void @f(i8 zeroext %from, i8 zeroext %to, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i8 [ %from, %entry ], [ %i.next, %for.body ]
  %i.done = icmp eq i8 %i, %to
  br i1 %i.done, label %for.end, label %for.body
for.body:
  %a.val = load i32, ptr %a
  %add = add nsw i32 %a.val, 1
  store i32 %add, ptr %a
  %i.next = add i8 %i, 1
  br label %for.cond
for.end:
  ret void
}

define i32 @main() {
entry:
  %from = alloca i32
  %to = alloca i32
  store volatile i32 100, ptr %from
  store volatile i32 7, ptr %to
  %from2 = load volatile i32, ptr %from
  %from2.narrow = trunc i32 %from2 to i8
  %to2 = load volatile i32, ptr %to
  %to2.narrow = trunc i32 %to2 to i8
  call void @f(i8 zeroext %from2.narrow, i8 zeroext %to2.narrow, ptr @a)
  %a.val = load i32, ptr @a
  %printf = call i32 (ptr, ...) @printf(ptr @format, i32 %a.val)
  ret i32 0
}

declare i32 @printf(ptr, ...)
