; A subscript that leaves its row fails its check.
; RUN: %compare --fallback -passes=polly-codegen

@a = internal global [64 x i32] zeroinitializer
@format = private constant [4 x i8] c"%d\0A\00"

; void f(long n, long m, long width, int *a) {
;   for (long i = 0; i < n; i++)
;     for (long j = 0; j < m; j++) a[i * width + j] += j;
; }
define void @f(i64 %n, i64 %m, i64 %width, ptr %a) {
entry:
  br label %for.i
for.i:
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.latch ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %j.preheader, label %i.end
j.preheader:
  br label %for.j
for.j:
  %j = phi i64 [ %j.next, %j.body ], [ 0, %j.preheader ]
  %j.more = icmp slt i64 %j, %m
  br i1 %j.more, label %j.body, label %i.latch
j.body:
  %i.times.width = mul nsw i64 %i, %width
  %a.i.row = getelementptr i32, ptr %a, i64 %i.times.width
  %a.i.j.ptr = getelementptr i32, ptr %a.i.row, i64 %j
  %a.i.j = load i32, ptr %a.i.j.ptr
  %j.narrow = trunc i64 %j to i32
  %conv = add i32 %a.i.j, %j.narrow
  store i32 %conv, ptr %a.i.j.ptr
  %j.next = add nuw nsw i64 %j, 1
  br label %for.j
i.latch:
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  ret void
}

; int main(void) {
;   static int a[64];
;   volatile long n = 4, m = 9, width = 5;
;   f(n, m, width, a);
;   for (int i = 0; i < 24; i++) printf("%d\n", a[i]);
; }
define i32 @main() {
entry:
  %n = alloca i64
  %m = alloca i64
  %width = alloca i64
  store volatile i64 4, ptr %n
  store volatile i64 9, ptr %m
  store volatile i64 5, ptr %width
  %n2 = load volatile i64, ptr %n
  %m2 = load volatile i64, ptr %m
  %width2 = load volatile i64, ptr %width
  call void @f(i64 %n2, i64 %m2, i64 %width2, ptr @a)
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp samesign ult i32 %i, 24
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %i.wide = zext nneg i32 %i to i64
  %a.i.ptr = getelementptr inbounds nuw i32, ptr @a, i64 %i.wide
  %a.i = load i32, ptr %a.i.ptr
  %printf = call i32 (ptr, ...) @printf(ptr @format, i32 %a.i)
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  ret i32 0
}

declare i32 @printf(ptr, ...)
