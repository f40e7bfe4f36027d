; Lowering one SCoP changes the blocks around the next, which is found again and lowered too.
; RUN: %compare -passes=polly-prepare,polly-codegen -polly-only-func=kernel
; RUN: FileCheck %s < %t.out.ll
; CHECK-COUNT-2: {{^}}polly.start{{[0-9]*}}:

@format = private constant [5 x i8] c"%ld\0A\00"
@__const.main.a = private unnamed_addr constant [4 x i64] [i64 1, i64 2, i64 3, i64 7]

; void kernel(long n, long *a) {
;   long sum = 0;
;   for (long i = 0; i < n; i++)
;     sum += a[i];
;   printf("%ld\n", sum);
;   for (long i = 0; i < sum % 5; i++)
;     a[i] += sum;
; }
define void @kernel(i64 %n, ptr %a) {
entry:
  br label %for.i
for.i:
  %sum = phi i64 [ 0, %entry ], [ %sum.next, %i.body ]
  %i = phi i64 [ 0, %entry ], [ %i.next, %i.body ]
  %i.more = icmp slt i64 %i, %n
  br i1 %i.more, label %i.body, label %i.end
i.body:
  %a.i.ptr = getelementptr inbounds nuw i64, ptr %a, i64 %i
  %a.i = load i64, ptr %a.i.ptr
  %sum.next = add nsw i64 %sum, %a.i
  %i.next = add nuw nsw i64 %i, 1
  br label %for.i
i.end:
  %printf = call i32 (ptr, ...) @printf(ptr @format, i64 %sum)
  br label %for.i2
for.i2:
  %i2 = phi i64 [ 0, %i.end ], [ %i2.next, %i2.body ]
  %rem = srem i64 %sum, 5
  %i2.more = icmp slt i64 %i2, %rem
  br i1 %i2.more, label %i2.body, label %i2.end
i2.body:
  %a.i2.ptr = getelementptr inbounds nuw i64, ptr %a, i64 %i2
  %a.i2 = load i64, ptr %a.i2.ptr
  %add = add nsw i64 %a.i2, %sum
  store i64 %add, ptr %a.i2.ptr
  %i2.next = add nuw nsw i64 %i2, 1
  br label %for.i2
i2.end:
  ret void
}

define i32 @main() {
entry:
  %a = alloca [4 x i64]
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %a, ptr align 16 @__const.main.a, i64 32, i1 false)
  call void @kernel(i64 4, ptr %a)
  call void @kernel(i64 4, ptr %a)
  ret i32 0
}

declare i32 @printf(ptr, ...)
