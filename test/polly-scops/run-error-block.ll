; A run that reaches an error block takes the original code.
; RUN: %compare --fallback -passes=polly-codegen

@format = private constant [8 x i8] c"at %ld\0A\00"
@a = internal global [16 x i32] zeroinitializer
@format1 = private constant [4 x i8] c"%d\0A\00"

; void report(long i) { printf("at %ld\n", i); }
define void @report(i64 %i) {
entry:
  %printf = call i32 (ptr, ...) @printf(ptr @format, i64 %i)
  ret void
}

; void f(long n, long limit, int *a) {
;   for (long i = 0; i < n; i++) {
;     if (i >= limit) report(i);
;     a[i] = 1;
;   }
; }
define void @f(i64 %n, i64 %limit, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %if.end ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %cmp.not = icmp slt i64 %i, %limit
  br i1 %cmp.not, label %if.end, label %if.then
if.then:
  call void @report(i64 %i)
  br label %if.end
if.end:
  %a.i.ptr = getelementptr inbounds nuw i32, ptr %a, i64 %i
  store i32 1, ptr %a.i.ptr
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

define i32 @main() {
entry:
  %n = alloca i64
  %limit = alloca i64
  store volatile i64 8, ptr %n
  store volatile i64 6, ptr %limit
  %n2 = load volatile i64, ptr %n
  %limit2 = load volatile i64, ptr %limit
  call void @f(i64 %n2, i64 %limit2, ptr @a)
  %val = load i32, ptr getelementptr inbounds nuw (i8, ptr @a, i64 28)
  %printf = call i32 (ptr, ...) @printf(ptr @format1, i32 %val)
  ret i32 0
}

declare i32 @printf(ptr, ...)
