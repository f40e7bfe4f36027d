; A size at which the inner loop does not run takes the original code.
; RUN: %compare --fallback -hedra-tidy-model -passes=polly-codegen

@a = internal global [8 x i32] zeroinitializer
@format = private constant [4 x i8] c"%d\0A\00"

; void f(int n, int m, int *a) {
;   for (int i = 0; i < n; i++) {
;     a[i] = i;
;     for (int j = 0; j < m; j++) a[i] += j;
;   }
; }
define void @f(i32 %n, i32 %m, ptr %a) {
entry:
  br label %for.i
for.i:
  %i = phi i32 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %i.wide = zext nneg i32 %i to i64
  %a.i.ptr = getelementptr inbounds nuw i32, ptr %a, i64 %i.wide
  store i32 %i, ptr %a.i.ptr
  br label %for.j
for.j:
  %j = phi i32 [ 0, %i.body ], [ %j.next, %j.body ]
  %j.more = icmp slt i32 %j, %m
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.wide2 = zext nneg i32 %i to i64
  %a.i.ptr2 = getelementptr inbounds nuw i32, ptr %a, i64 %i.wide2
  %a.i = load i32, ptr %a.i.ptr2
  %add = add nsw i32 %a.i, %j
  store i32 %add, ptr %a.i.ptr2
  %j.next = add nuw nsw i32 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
i.end:
  ret void
}

define i32 @main() {
entry:
  %n = alloca i32
  %m = alloca i32
  store volatile i32 8, ptr %n
  store volatile i32 0, ptr %m
  %n2 = load volatile i32, ptr %n
  %m2 = load volatile i32, ptr %m
  call void @f(i32 %n2, i32 %m2, ptr @a)
  %val = load i32, ptr getelementptr inbounds nuw (i8, ptr @a, i64 28)
  %printf = call i32 (ptr, ...) @printf(ptr @format, i32 %val)
  ret i32 0
}

declare i32 @printf(ptr, ...)
