; A variable that the first loop carries starts from its own value, though the log is filled before that loop.
; RUN: %compare -passes=polly-prepare,polly-codegen -polly-only-func=kernel -hedra-verify-runtime

@a = global [30 x i32] zeroinitializer
@format = private constant [7 x i8] c"%u %u\0A\00"

; void kernel(int n) {
;   unsigned carried = 77;
;   for (int i = 0; i < n; i++) {
;     a[i] = carried;
;     carried = carried * 3 + 1;
;   }
; }
define void @kernel(i32 %n) {
entry:
  br label %for.cond
for.cond:
  %carried = phi i32 [ 77, %entry ], [ %add, %for.body ]
  %i = phi i32 [ 0, %entry ], [ %i.next, %for.body ]
  %i.more = icmp slt i32 %i, %n
  br i1 %i.more, label %for.body, label %for.end
for.body:
  %i.wide = zext nneg i32 %i to i64
  %a.i.ptr = getelementptr inbounds nuw i32, ptr @a, i64 %i.wide
  store i32 %carried, ptr %a.i.ptr
  %carried.times.3 = mul i32 %carried, 3
  %add = add i32 %carried.times.3, 1
  %i.next = add nuw nsw i32 %i, 1
  br label %for.cond
for.end:
  ret void
}

define i32 @main() {
entry:
  call void @kernel(i32 30)
  %a.val = load i32, ptr @a
  %a.val2 = load i32, ptr getelementptr inbounds nuw (i8, ptr @a, i64 116)
  %printf = call i32 (ptr, ...) @printf(ptr @format, i32 %a.val, i32 %a.val2)
  ret i32 0
}

declare i32 @printf(ptr, ...)
