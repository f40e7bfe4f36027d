; A subscript that wraps fails its check.
; RUN: %compare --fallback -passes=polly-codegen

@a = internal global [512 x i32] zeroinitializer
@format = private constant [10 x i8] c"%d %d %d\0A\00"

; void f(int n, unsigned char k, int *a) {
;   for (int i = 0; i < n; i++)
;     a[(unsigned char)(i + k)] += i;
; }
define void @f(i32 %n, i8 zeroext %k, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %i.narrow = trunc i32 %i to i8
  %conv = add i8 %k, %i.narrow
  %conv.wide = zext i8 %conv to i64
  %a.ptr = getelementptr inbounds nuw i32, ptr %a, i64 %conv.wide
  %a.val = load i32, ptr %a.ptr
  %add = add nsw i32 %a.val, %i
  store i32 %add, ptr %a.ptr
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  ret void
}

define i32 @main() {
entry:
  %n = alloca i32
  %k = alloca i32
  store volatile i32 40, ptr %n
  store volatile i32 240, ptr %k
  %n2 = load volatile i32, ptr %n
  %k2 = load volatile i32, ptr %k
  %k2.narrow = trunc i32 %k2 to i8
  call void @f(i32 %n2, i8 zeroext %k2.narrow, ptr @a)
  %val = load i32, ptr getelementptr inbounds nuw (i8, ptr @a, i64 12)
  %val2 = load i32, ptr getelementptr inbounds nuw (i8, ptr @a, i64 1000)
  %val3 = load i32, ptr getelementptr inbounds nuw (i8, ptr @a, i64 1036)
  %printf = call i32 (ptr, ...) @printf(ptr @format, i32 %val, i32 %val2, i32 %val3)
  ret i32 0
}

declare i32 @printf(ptr, ...)
