; A hoisted load keeps its guard.
; RUN: %compare -polly-invariant-load-hoisting -passes=polly-codegen

@a = internal global [16 x i32] zeroinitializer
@format = private constant [4 x i8] c"%d\0A\00"

; void f(long n, int *restrict a, int *restrict b) {
;   for (long i = 0; i < n; i++) {
;     a[i] += i;
;     if (i >= 10) a[i] = *b;
;   }
; }
define void @f(i64 %n, ptr noalias %a, ptr noalias %b) {
entry:
  br label %for.cond
for.cond:
  %i = phi i64 [ 0, %entry ], [ %i.next, %for.inc ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %a.i.ptr = getelementptr inbounds nuw i32, ptr %a, i64 %i
  %a.i = load i32, ptr %a.i.ptr
  %i.narrow = trunc i64 %i to i32
  %conv = add i32 %a.i, %i.narrow
  store i32 %conv, ptr %a.i.ptr
  %cmp = icmp samesign ugt i64 %i, 9
  br i1 %cmp, label %if.then, label %for.inc
if.then:
  %b.val = load i32, ptr %b
  %a.i.ptr2 = getelementptr inbounds nuw i32, ptr %a, i64 %i
  store i32 %b.val, ptr %a.i.ptr2
  br label %for.inc
for.inc:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.cond
for.end:
  ret void
}

define i32 @main() {
entry:
  %n = alloca i64
  %none = alloca ptr
  store volatile i64 10, ptr %n
  store volatile ptr null, ptr %none
  %n2 = load volatile i64, ptr %n
  %none2 = load volatile ptr, ptr %none
  call void @f(i64 %n2, ptr @a, ptr %none2)
  %val = load i32, ptr getelementptr inbounds nuw (i8, ptr @a, i64 36)
  %printf = call i32 (ptr, ...) @printf(ptr @format, i32 %val)
  ret i32 0
}

declare i32 @printf(ptr, ...)
