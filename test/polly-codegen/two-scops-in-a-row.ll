; The second SCoP takes a value that escapes from the first.
; RUN: %compare -passes=polly-codegen -- %S/Inputs/arrays.c
; RUN: FileCheck %s < %t.out.ll
; CHECK-LABEL: define {{.*}} @kernel(
; CHECK-COUNT-2: {{^}}polly.start{{[0-9]*}}:

@A = global [50 x i32] zeroinitializer
@format = private constant [4 x i8] c"%d\0A\00"

; void kernel(int n) {
;   int sum = 0;
;   for (int i = 0; i < n; i++)
;     sum += A[i];
;   printf("%d\n", sum);
;   for (int i = 0; i < n; i++)
;     A[i] -= sum;
; }
define void @kernel(i32 %n) {
entry:
  br label %for.i
for.i:
  %sum = phi i32 [ 0, %entry ], [ %sum.next, %i.body ]
  %i = phi i32 [ 0, %entry ], [ %i.next, %i.body ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %i.wide = zext nneg i32 %i to i64
  %A.i.ptr = getelementptr inbounds nuw i32, ptr @A, i64 %i.wide
  %A.i = load i32, ptr %A.i.ptr
  %sum.next = add nsw i32 %sum, %A.i
  %i.next = add nuw nsw i32 %i, 1
  br label %for.i
i.end:
  %printf = call i32 (ptr, ...) @printf(ptr @format, i32 %sum)
  br label %for.i2
for.i2:
  %i2 = phi i32 [ 0, %i.end ], [ %i2.next, %i2.body ]
  %i2.more = icmp slt i32 %i2, %n
  br i1 %i2.more, label %i2.body, label %i2.end
i2.body:
  %i2.wide = zext nneg i32 %i2 to i64
  %A.i2.ptr = getelementptr inbounds nuw i32, ptr @A, i64 %i2.wide
  %A.i2 = load i32, ptr %A.i2.ptr
  %sub = sub nsw i32 %A.i2, %sum
  store i32 %sub, ptr %A.i2.ptr
  %i2.next = add nuw nsw i32 %i2, 1
  br label %for.i2
i2.end:
  ret void
}

define i32 @main() {
entry:
  call void @fill_int(i64 50, ptr @A)
  call void @kernel(i32 50)
  call void @show(i64 200, ptr @A)
  ret i32 0
}

declare i32 @printf(ptr, ...)
declare void @fill_int(i64, ptr)
declare void @show(i64, ptr)
