; Exact range tests and masks need no fallback.
; RUN: %compare -hedra-tidy-model -polly-codegen-generate-expressions -passes=polly-codegen

@a = internal global [256 x i32] zeroinitializer
@format = private constant [4 x i8] c"%d\0A\00"

; void f(int n, int *a) {
;   for (int i = 0; i < n; i++)
;     if ((unsigned)(i - 5) > 10u) a[i & 255] += i;
; }
define void @f(i32 %n, ptr %a) {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.inc ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %i.minus.16 = add nsw i32 %i, -16
  %cmp = icmp ult i32 %i.minus.16, -11
  br i1 %cmp, label %if.then, label %for.inc
if.then:
  %and = and i32 %i, 255
  %and.wide = zext nneg i32 %and to i64
  %a.ptr = getelementptr inbounds nuw i32, ptr %a, i64 %and.wide
  %a.val = load i32, ptr %a.ptr
  %add = add nsw i32 %a.val, %i
  store i32 %add, ptr %a.ptr
  br label %for.inc
for.inc:
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  ret void
}

; int main(void) {
;   static int a[256];
;   volatile int n = 700;
;   f(n, a);
;   for (int i = 0; i < 256; i++) printf("%d\n", a[i]);
; }
define i32 @main() {
entry:
  %n = alloca i32
  store volatile i32 700, ptr %n
  %n2 = load volatile i32, ptr %n
  call void @f(i32 %n2, ptr @a)
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp samesign ult i32 %i, 256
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
