; A counter that is used after its loop has its last value in both versions.
; RUN: %compare -passes=polly-codegen
; RUN: FileCheck %s < %t.out.ll
; CHECK: polly.merge_new_and_old:
; CHECK-NEXT: .merge = phi i32

@A = global [50 x i32] zeroinitializer
@format = private constant [10 x i8] c"%d %d %d\0A\00"

; int kernel(int n) {
;   int i = 2;
;   for (; i < n; i += 3)
;     A[i] = i;
;   return i;
; }
define i32 @kernel(i32 %n) {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 2, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %i.wide = zext nneg i32 %i to i64
  %A.i.ptr = getelementptr inbounds nuw i32, ptr @A, i64 %i.wide
  store i32 %i, ptr %A.i.ptr
  %i.next = add nuw nsw i32 %i, 3
  br label %for.cond
for.end:
  ret i32 %i
}

define i32 @main() {
entry:
  %kernel = call i32 @kernel(i32 50)
  %kernel2 = call i32 @kernel(i32 2)
  %kernel3 = call i32 @kernel(i32 -4)
  %printf = call i32 (ptr, ...) @printf(ptr @format, i32 %kernel, i32 %kernel2, i32 %kernel3)
  ret i32 0
}

declare i32 @printf(ptr, ...)
