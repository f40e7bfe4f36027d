; RUN: %polly %s -passes=polly-codegen -polly-codegen-emit-rtc-print -S -o %t.ll
; RUN: clang -w %t.ll -o %t && %t | FileCheck %s
; CHECK:      F: kernel R: %for.cond => %{{.*}} RTC: -1
; CHECK-NEXT: F: kernel R: %for.cond => %{{.*}} RTC: 0

@A = global [20 x i32] zeroinitializer

; void kernel(int *to, int *from) {
;   for (int i = 0; i < 10; i++)
;     to[i] = from[i];
; }
define void @kernel(ptr %to, ptr %from) {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp samesign ult i32 %i, 10
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %i.wide = zext nneg i32 %i to i64
  %from.i.ptr = getelementptr inbounds nuw i32, ptr %from, i64 %i.wide
  %from.i = load i32, ptr %from.i.ptr
  %i.wide2 = zext nneg i32 %i to i64
  %to.i.ptr = getelementptr inbounds nuw i32, ptr %to, i64 %i.wide2
  store i32 %from.i, ptr %to.i.ptr
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  ret void
}

define i32 @main() {
entry:
  call void @kernel(ptr @A, ptr getelementptr inbounds nuw (i8, ptr @A, i64 40))
  call void @kernel(ptr @A, ptr getelementptr inbounds nuw (i8, ptr @A, i64 4))
  ret i32 0
}
